import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import type { Database } from "../kernel/tables";
import type { Span } from "./period";

const TABLES = { "orders.placedAt": "orders", "orderEntries.at": "orderEntries" } as const;
export type TimeColumn = keyof typeof TABLES;

/**
 * Cuts a span into slices of about `rows` rows, with a turn for other requests before each. These
 * times never change, so every row is in exactly one slice, whatever is written meanwhile.
 */
export async function* timeSlices(
  db: Database,
  column: TimeColumn,
  { start, end }: Span,
  rows: number,
): AsyncGenerator<Span> {
  while (start < end) {
    await nextTurn();
    const time = sql.ref<number>(column);
    const next = await db
      .selectFrom(TABLES[column])
      .select(time.as("time"))
      .where(time, ">", start)
      .where(time, "<", end)
      .orderBy(time)
      .offset(rows - 1)
      .limit(1)
      .executeTakeFirst();
    const slice = { start, end: next?.time ?? end };
    yield slice;
    start = slice.end;
  }
}
