import type { UntypedDatabase } from "@poshak/storage/migrate";
import { type SqlBool, sql } from "kysely";
import { required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema.alterTable("request_keys").addColumn("at", "bigint").execute();
  await db.schema
    .createIndex("request_keys_at")
    .on("request_keys")
    .column("at")
    .where(sql<SqlBool>`(scope <> 'order' or row_id is null)`)
    .execute();
  await db.schema.createIndex("mails_give_up_at").on("mails").column("give_up_at").execute();

  await db.schema
    .createTable("unused_photos")
    .addColumn("photo_id", "text", (column) => column.primaryKey())
    .addColumn("since", "bigint", required)
    .addColumn("removing_until", "bigint", (column) => column.notNull().defaultTo(0))
    .execute();

  await db.schema
    .createTable("upkeep_notes")
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("text", "text", required)
    .addColumn("at", "bigint", required)
    .execute();
}
