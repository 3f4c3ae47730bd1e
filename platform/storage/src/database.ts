import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { CamelCasePlugin, type Dialect, Kysely, PostgresAdapter, sql } from "kysely";

export interface DatabaseLocation {
  /** A PostgreSQL address. Without one, the database is a SQLite file in `dataDir`. */
  url?: string | undefined;
  dataDir: string;
}

/**
 * Tables and columns are snake_case in SQL and camelCase in code. So that both engines agree,
 * times are epoch milliseconds in `bigint` columns and flags are 0 or 1.
 */
export async function openDatabase<Tables>(location: DatabaseLocation): Promise<Kysely<Tables>> {
  return connect(await dialectFor(location));
}

export function connect<Tables>(dialect: Dialect): Kysely<Tables> {
  return new Kysely<Tables>({
    dialect,
    plugins: [new CamelCasePlugin({ maintainNestedObjectKeys: true })],
  });
}

export function isPostgres<Tables>(db: Kysely<Tables>): boolean {
  return db.getExecutor().adapter instanceof PostgresAdapter;
}

/** Lets a transaction wait on a disk or a bucket without being taken for abandoned. */
export async function allowPauses<Tables>(trx: Kysely<Tables>): Promise<void> {
  if (isPostgres(trx)) await sql`set local idle_in_transaction_session_timeout = 0`.execute(trx);
}

async function dialectFor({ url, dataDir }: DatabaseLocation): Promise<Dialect> {
  if (url) {
    const { postgresDialect } = await import("./postgres-dialect");
    return postgresDialect(url);
  }
  mkdirSync(dataDir, { recursive: true });
  const { DurableSqliteDialect } = await import("./sqlite-dialect");
  return new DurableSqliteDialect(join(dataDir, "poshak.sqlite"));
}
