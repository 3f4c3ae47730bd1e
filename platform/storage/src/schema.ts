import { SqliteDialect } from "kysely";
import { connect } from "./database";
import { type Migration, migrate } from "./migrate";
import { openSqlite } from "./open-sqlite";

export interface Table {
  name: string;
  /** Whether the database assigns its `id`. */
  hasCounter: boolean;
}

/**
 * The tables that these migrations make, each after those that it refers to. They are read from a
 * trial run in memory, so no list needs keeping, and other people's tables are never included.
 */
export async function tablesOf(migrations: readonly Migration[]): Promise<Table[]> {
  const database = openSqlite(":memory:");
  try {
    await migrate(connect(new SqliteDialect({ database })), migrations);
    const definitions = database
      .prepare<[], { name: string; sql: string }>(
        "select name, sql from sqlite_schema where type = 'table' and name not glob 'sqlite_*'",
      )
      .all();
    const parentsOf = database
      .prepare<[string], string>('select "table" from pragma_foreign_key_list(?)')
      .pluck();

    const seen = new Set(["migrations"]);
    const withParents = (name: string): Table[] => {
      if (seen.has(name)) return [];
      seen.add(name);
      const hasCounter = definitions.some(
        (one) => one.name === name && /autoincrement/.test(one.sql),
      );
      return [...parentsOf.all(name).flatMap(withParents), { name, hasCounter }];
    };
    return definitions.flatMap(({ name }) => withParents(name));
  } finally {
    database.close();
  }
}
