import { createRequire } from "node:module";
import type Sqlite from "better-sqlite3";

const NOT_BUILT = /Could not locate the bindings file|NODE_MODULE_VERSION/;

/** Loads SQLite only now, so that commands which open no shop work where it was never compiled. */
export function openSqlite(file: string, options?: Sqlite.Options): Sqlite.Database {
  const Database: typeof Sqlite = createRequire(import.meta.url)("better-sqlite3");
  try {
    return new Database(file, options);
  } catch (cause) {
    if (!NOT_BUILT.test(String(cause))) throw cause;
    throw new Error(
      "SQLite's native module is not built for this Node. Run " +
        "`npm rebuild better-sqlite3 --ignore-scripts=false`, which downloads or compiles it. " +
        "A shop needs it, as do `poshak dev` and view tests. Building and deploying do not.",
      { cause },
    );
  }
}
