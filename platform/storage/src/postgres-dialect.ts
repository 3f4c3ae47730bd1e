import { type Dialect, PostgresDialect } from "kysely";
import pg from "pg";

const CONNECT_TIMEOUT_MS = 10_000;

export function postgresDialect(url: string): Dialect {
  // Counts, sums and times would otherwise arrive as strings.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);

  const pool = new pg.Pool({
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    types,
  });
  // A dropped connection fails its own query and is replaced; unheard, it would end the process.
  const ignore = (): void => {};
  pool.on("error", ignore);
  pool.on("connect", (client) => client.on("error", ignore));
  return new PostgresDialect({ pool });
}
