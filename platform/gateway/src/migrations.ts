import { createTableWithId, type Migration, type UntypedDatabase } from "@poshak/storage/migrate";
import type { ColumnDefinitionBuilder } from "kysely";

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function createReleaseTables(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("releases")
    .addColumn("part", "text", required)
    .addColumn("release", "text", required)
    .addColumn("manifest", "text", required)
    .addColumn("folder", "text", required)
    .addColumn("used_at", "bigint", required)
    .addColumn("page_views", "bigint", (column) => column.notNull().defaultTo(0))
    .addPrimaryKeyConstraint("releases_key", ["part", "release"])
    .execute();
  await db.schema
    .createTable("release_table")
    .addColumn("version", "integer", (column) => column.primaryKey())
    .addColumn("content", "text", required)
    .execute();
  await createTableWithId(db, "release_history")
    .addColumn("part", "text", required)
    .addColumn("release", "text", required)
    .addColumn("action", "text", required)
    .addColumn("actor", "text", required)
    .addColumn("at", "bigint", required)
    .execute();
  await db.schema
    .createTable("release_errors")
    .addColumn("part", "text", required)
    .addColumn("release", "text", required)
    .addColumn("source", "text", required)
    .addColumn("message", "text", required)
    .addColumn("count", "bigint", required)
    .addColumn("last_at", "bigint", required)
    .addPrimaryKeyConstraint("release_errors_key", ["part", "release", "source", "message"])
    .execute();
  await db.schema
    .createTable("deploy_tokens")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("part", "text", required)
    .addColumn("hash", "text", (column) => column.notNull().unique())
    .addColumn("created_at", "bigint", required)
    .execute();
  await db
    .insertInto("release_table")
    .values({ version: 0, content: JSON.stringify({ parts: [], canary: null }) })
    .execute();
}

async function createSettingsTable(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("part_settings")
    .addColumn("part", "text", required)
    .addColumn("name", "text", required)
    .addColumn("text", "text", required)
    .addPrimaryKeyConstraint("part_settings_key", ["part", "name"])
    .execute();
}

async function createJudgingTables(db: UntypedDatabase): Promise<void> {
  await db.schema.alterTable("release_history").addColumn("reason", "text").execute();
  await db.schema
    .createTable("release_witnesses")
    .addColumn("part", "text", required)
    .addColumn("release", "text", required)
    .addColumn("visitor", "text", required)
    .addColumn("served_at", "bigint")
    .addColumn("ran_at", "bigint")
    .addColumn("threw_at", "bigint")
    .addColumn("failed_at", "bigint")
    .addColumn("crashed_at", "bigint")
    .addColumn("loaded_at", "bigint")
    .addColumn("reported_at", "bigint")
    .addColumn("message", "text")
    .addColumn("last_at", "bigint", required)
    .addPrimaryKeyConstraint("release_witnesses_key", ["part", "release", "visitor"])
    .execute();
}

async function addNotesAndFrames(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("release_notes")
    .addColumn("part", "text", required)
    .addColumn("release", "text", required)
    .addColumn("commit", "text")
    .addColumn("message", "text")
    .addPrimaryKeyConstraint("release_notes_key", ["part", "release"])
    .execute();
  await db.schema.alterTable("release_errors").addColumn("frames", "text").execute();
}

/** They need storage's `secretsMigration` too. */
export const gatewayMigrations: Migration[] = [
  { name: "gateway-001-releases", up: createReleaseTables },
  { name: "gateway-002-settings", up: createSettingsTable },
  { name: "gateway-003-judging", up: createJudgingTables },
  { name: "gateway-004-notes", up: addNotesAndFrames },
];
