import { pipeline } from "node:stream/promises";
import { setImmediate } from "node:timers/promises";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseSync } from "csv-parse/sync";
import { IMPORT_LIMITS } from "poshak/shared/contracts/import";
import { refuseFile } from "../findings";
import { type Grid, HEADER_SEARCH_ROWS, tooManyRows } from "./grid";

const DELIMITERS = [",", ";", "\t", "|"];
const CHUNK_BYTES = 128 * 1024;
const MAX_ROW_BYTES = 2 * 1024 * 1024;

/** A quote inside a cell is an inch mark, and title rows are shorter than the rest. */
const lenient: Options = {
  record_delimiter: "\n",
  relax_quotes: true,
  relax_column_count: true,
  max_record_size: MAX_ROW_BYTES,
};

/** The text as each delimiter would split it. Only the right one has a header that is known. */
export function csvGrids(text: string): Grid[] {
  const bytes = Buffer.from(text);
  return DELIMITERS.map((delimiter) => {
    // Skipping the space before a quoted cell doubles the time, so only such files pay for it.
    const options = { ...lenient, delimiter, ltrim: isPadded(text, delimiter) };
    return { firstRows: firstRows(bytes, options), allRows: () => allRows(bytes, options) };
  });
}

function isPadded(text: string, delimiter: string): boolean {
  return new RegExp(`(?:^|[${delimiter}]) +"(?!")`, "m").test(text.slice(0, CHUNK_BYTES));
}

function firstRows(bytes: Buffer, options: Options): string[][] {
  return parseSync(bytes.subarray(0, CHUNK_BYTES), {
    ...options,
    to: HEADER_SEARCH_ROWS,
    skip_records_with_error: true,
  });
}

async function allRows(bytes: Buffer, options: Options): Promise<string[][]> {
  const rows: string[][] = [];
  const parser = parse(options).on("data", (row: string[]) => {
    if (rows.push(row) > IMPORT_LIMITS.rows) parser.destroy(tooManyRows());
  });
  try {
    await pipeline(inTurns(bytes), parser);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw refuseFile(
      `Row ${parser.info.records + 1}: a quotation mark opens a cell and nothing closes it properly. ` +
        "The file may have been cut short.",
    );
  }
  return rows;
}

/** Lets a running shop answer requests between the pieces of a large file. */
async function* inTurns(bytes: Buffer): AsyncGenerator<Buffer> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES);
    await setImmediate();
  }
}
