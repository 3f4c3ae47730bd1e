import type { SqliteDatabase, SqliteStatement } from "kysely";
import { LRUCache } from "lru-cache";

/** In characters of SQL, since a statement for a long list of values is large and rarely repeats. */
const LIMITS = { max: 500, maxSize: 250_000, maxEntrySize: 20_000 };

/** Prepares each statement once. SQLite prepares it again by itself if the schema changes. */
export function withStatementCache(database: SqliteDatabase): SqliteDatabase {
  const statements = new LRUCache<string, SqliteStatement>({
    ...LIMITS,
    sizeCalculation: (_statement, sql) => sql.length,
    memoMethod: (sql) => database.prepare(sql),
  });
  return {
    // A pragma acts when it is prepared.
    prepare: (sql) => (/^\s*pragma/i.test(sql) ? database.prepare(sql) : statements.memo(sql)),
    close: () => database.close(),
    get inTransaction() {
      return database.inTransaction;
    },
  };
}
