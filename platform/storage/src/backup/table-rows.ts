import { sql } from "kysely";
import { isPostgres } from "../database";
import type { UntypedDatabase } from "../migrate";
import type { Table } from "../schema";
import type { Row } from "./archive";

/** Also keeps one insert within both engines' limits on values. */
const BATCH_ROWS = 200;

/** Every row, under its SQL column names, a batch at a time. `trx` must be a transaction. */
export async function* readRows(trx: UntypedDatabase, table: Table): AsyncGenerator<Row[]> {
  const db = trx.withoutPlugins();
  const unordered = db.selectFrom(table.name).selectAll();
  // A row may refer to an earlier one of its own table.
  const query = table.hasCounter ? unordered.orderBy("id") : unordered;

  if (isPostgres(db)) {
    await sql`declare batches no scroll cursor for ${query}`.execute(db);
    for (;;) {
      const { rows } = await sql<Row>`fetch ${sql.lit(BATCH_ROWS)} from batches`.execute(db);
      if (rows.length === 0) break;
      yield rows;
    }
    await sql`close batches`.execute(db);
    return;
  }
  const rows: Row[] = [];
  for await (const row of query.stream()) if (rows.push(row) === BATCH_ROWS) yield rows.splice(0);
  if (rows.length > 0) yield rows;
}

export async function writeRows(db: UntypedDatabase, table: string, rows: Row[]): Promise<void> {
  const storable = isPostgres(db) ? rows.map(withoutNul) : rows;
  await db.withoutPlugins().insertInto(table).values(storable).execute();
}

/** SQLite holds this character in text, and PostgreSQL cannot. */
function withoutNul(row: Row): Row {
  const clean = (value: unknown): unknown =>
    typeof value === "string" ? value.replaceAll("\0", "") : value;
  return Object.fromEntries(Object.entries(row).map(([column, value]) => [column, clean(value)]));
}

export async function readLastId(db: UntypedDatabase, table: string): Promise<number> {
  const lastId = isPostgres(db)
    ? sql`pg_sequence_last_value(pg_get_serial_sequence(${table}, 'id')::regclass)`
    : sql`(select seq from sqlite_sequence where name = ${table})`;
  const { rows } = await sql<{ id: number | null }>`select ${lastId} as id`.execute(db);
  return rows[0]?.id ?? 0;
}

export async function writeLastId(db: UntypedDatabase, table: string, id: number): Promise<void> {
  if (isPostgres(db)) {
    const sequence = sql`pg_get_serial_sequence(${table}, 'id')`;
    await sql`select setval(${sequence}, ${Math.max(id, 1)}, ${id > 0})`.execute(db);
    return;
  }
  await sql`delete from sqlite_sequence where name = ${table}`.execute(db);
  await sql`insert into sqlite_sequence values (${table}, cast(${id} as integer))`.execute(db);
}
