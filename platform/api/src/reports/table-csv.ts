import { setImmediate as nextTurn } from "node:timers/promises";
import { BYTE_ORDER_MARK, type CsvCell, csvLines } from "../kernel/csv";
import { chunks } from "../kernel/in-chunks";

/** Its first row has the headings. */
export type Table = CsvCell[][];

/** Stands for a cost of which nothing is known, since a spreadsheet takes an empty cell for 0. */
export const MISSING = "missing";

export async function* tableCsv(table: Table): AsyncGenerator<string> {
  yield BYTE_ORDER_MARK;
  for (const rows of chunks(table)) {
    yield csvLines(rows);
    await nextTurn();
  }
}
