import { sql } from "kysely";
import { isPostgres } from "./database";
import type { UntypedDatabase } from "./migrate";
import { PRESENCE_LOCK } from "./presence-lock";

const IN_USE = "The shop is running. Stop it, on every machine, and try again.";

/**
 * Runs `work` in a transaction, or rejects if anything else has the database open. An instance
 * keeps copies of the catalogue and the releases, which would not survive their replacement.
 */
export async function aloneInTransaction(
  db: UntypedDatabase,
  work: (trx: UntypedDatabase) => Promise<void>,
): Promise<void> {
  if (!isPostgres(db)) {
    await sql`pragma busy_timeout = 0`.execute(db);
    await sql`pragma locking_mode = exclusive`.execute(db);
  }
  try {
    await db.transaction().execute(async (trx) => {
      if (isPostgres(trx) && !(await takePresenceLock(trx))) throw new Error(IN_USE);
      await work(trx);
    });
  } catch (cause) {
    throw (cause as { code?: string }).code === "SQLITE_BUSY"
      ? new Error(IN_USE, { cause })
      : cause;
  }
}

async function takePresenceLock(trx: UntypedDatabase): Promise<boolean> {
  const lock = sql`pg_try_advisory_xact_lock(${sql.raw(PRESENCE_LOCK)})`;
  const { rows } = await sql<{ taken: boolean }>`select ${lock} as taken`.execute(trx);
  return rows[0]?.taken === true;
}
