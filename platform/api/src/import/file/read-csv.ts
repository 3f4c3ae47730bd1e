import { pipeline } from "node:stream/promises";
import { IMPORT_LIMITS } from "@poshak/admin-contracts/import";
import { CsvError, type Options, parse } from "csv-parse";
import { parse as parseSync } from "csv-parse/sync";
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
export function csvGrids(saved: string): Grid[] {
  // Files that were joined or padded have marks between their rows, and several kinds of line end.
  const text = saved
    .replace(/[\0\uFEFF]/g, "")
    .replaceAll("\u001A", "")
    .replace(/\r*\n|\r/g, "\n");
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
    await pipeline(inPieces(bytes), parser);
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    throw refuseFile(
      `Row ${parser.info.records + 1}: a quotation mark opens a cell and nothing closes it properly. ` +
        "The file may have been cut short.",
    );
  }
  return rows;
}

/** So that a file with too many rows is refused before all of it is parsed. */
function* inPieces(bytes: Buffer): Generator<Buffer> {
  for (let start = 0; start < bytes.length; start += CHUNK_BYTES) {
    yield bytes.subarray(start, start + CHUNK_BYTES);
  }
}
