import { type CreateTableBuilder, type Kysely, sql } from "kysely";
import { isPostgres } from "./database";

/** Migrations outlive the table types they lead to, so they see the database untyped. */
export type UntypedDatabase = Kysely<Record<string, Record<string, unknown>>>;

export interface Migration {
  /** Recorded in the database: never rename or edit a released migration. */
  name: string;
  up(db: UntypedDatabase): Promise<void>;
}

const MIGRATION_LOCK = 7_109_620;

/**
 * Applies the migrations that are missing, in order and all or nothing. Processes that start
 * together take turns. A database written by a newer version is refused untouched.
 */
export async function migrate<Tables>(
  database: Kysely<Tables>,
  migrations: readonly Migration[],
): Promise<void> {
  await (database as unknown as UntypedDatabase).transaction().execute(async (db) => {
    if (isPostgres(db)) await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(db);
    const applied = await appliedNames(db);
    const unknown = applied.find((name) => !migrations.some((known) => known.name === name));
    if (unknown) {
      throw new Error(
        `This shop's data was written by a newer Poshak (it has migration "${unknown}"). ` +
          "Upgrade Poshak to open it.",
      );
    }
    for (const { name, up } of migrations.filter(({ name }) => !applied.includes(name))) {
      await up(db);
      await db.insertInto("migrations").values({ name, appliedAt: Date.now() }).execute();
    }
  });
}

/** Starts a table whose `id` the database assigns. */
export function createTableWithId(
  db: UntypedDatabase,
  name: string,
): CreateTableBuilder<string, "id"> {
  const table = db.schema.createTable(name);
  return isPostgres(db)
    ? table.addColumn("id", "integer", (id) => id.generatedByDefaultAsIdentity().primaryKey())
    : table.addColumn("id", "integer", (id) => id.primaryKey().autoIncrement());
}

async function appliedNames(db: UntypedDatabase): Promise<string[]> {
  await db.schema
    .createTable("migrations")
    .ifNotExists()
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("applied_at", "bigint", (column) => column.notNull())
    .execute();
  const rows = await db.selectFrom("migrations").select("name").execute();
  return rows.map((row) => String(row.name));
}
