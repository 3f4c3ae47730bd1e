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
  await (database as unknown as UntypedDatabase)
    .transaction()
    .execute((trx) => applyMigrations(trx, migrations));
}

/** `migrate`, inside the caller's transaction. */
export async function applyMigrations(
  trx: UntypedDatabase,
  migrations: readonly Migration[],
): Promise<void> {
  if (isPostgres(trx)) await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(trx);
  await trx.schema
    .createTable("migrations")
    .ifNotExists()
    .addColumn("name", "text", (column) => column.primaryKey())
    .addColumn("applied_at", "bigint", (column) => column.notNull())
    .execute();
  const applied = await appliedMigrations(trx, migrations);
  for (const { name, up } of migrations.filter((one) => !applied.includes(one))) {
    await up(trx);
    await trx.insertInto("migrations").values({ name, appliedAt: Date.now() }).execute();
  }
}

/** Those of `known` that the database has had. Rejects if it has had any other. */
export async function appliedMigrations(
  db: UntypedDatabase,
  known: readonly Migration[],
): Promise<Migration[]> {
  const table = isPostgres(db)
    ? sql`select 1 where to_regclass('migrations') is not null`
    : sql`select 1 from sqlite_schema where name = 'migrations'`;
  if ((await table.execute(db)).rows.length === 0) return [];
  const rows = await db.selectFrom("migrations").select("name").execute();
  return migrationsNamed(
    rows.map((row) => String(row.name)),
    known,
  );
}

export function migrationsNamed(names: string[], known: readonly Migration[]): Migration[] {
  const unknown = names.find((name) => !known.some((one) => one.name === name));
  if (unknown) {
    throw new Error(
      `This shop's data was written by a newer Poshak (it has migration "${unknown}"). ` +
        "Upgrade Poshak to open it.",
    );
  }
  return known.filter(({ name }) => names.includes(name));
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
