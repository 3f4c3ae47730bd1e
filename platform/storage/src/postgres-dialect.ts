import { CompiledQuery, type Dialect, PostgresDialect } from "kysely";
import pg from "pg";
import { PRESENCE_LOCK } from "./presence-lock";

const CONNECT_TIMEOUT_MS = 10_000;
const KEEP_ALIVE_MS = 10_000;
/** A machine that is lost in mid-order would otherwise hold its locks on the stock for hours. */
const ABANDONED_AFTER = "15s";
const SET_UP = CompiledQuery.raw(
  `select pg_advisory_lock_shared(${PRESENCE_LOCK}),
    set_config('idle_in_transaction_session_timeout', '${ABANDONED_AFTER}', false)`,
);

export function postgresDialect(url: string): Dialect {
  // Counts, sums and times would otherwise arrive as strings.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    // Notices a server that has vanished without closing its connections.
    keepAlive: true,
    keepAliveInitialDelayMillis: KEEP_ALIVE_MS,
    types,
  });
  // A dropped connection fails its own query and is replaced; unheard, it would end the process.
  const ignore = (): void => {};
  pool.on("error", ignore);
  pool.on("connect", (client) => client.on("error", ignore));
  return new PostgresDialect({
    pool,
    onCreateConnection: async (connection) => void (await connection.executeQuery(SET_UP)),
  });
}
