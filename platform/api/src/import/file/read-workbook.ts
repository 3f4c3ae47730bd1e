import { IMPORT_LIMITS } from "@poshak/admin-contracts/import";
import { unzipSync, zipSync } from "fflate";
import { Refusal } from "../../kernel/refusal";
import { refuseFile } from "../findings";
import { type Grid, HEADER_SEARCH_ROWS, MAX_FILE_BYTES } from "./grid";

const MAX_UNPACKED_BYTES = 2 * MAX_FILE_BYTES;
const MAX_CELLS = 20_000_000;
const CELL_WITH_VALUE = /<(?:\w+:)?c\s[^<>]*?\br="([A-Z]+)(\d+)"[^<>/]*>/g;

export function isWorkbook(bytes: Buffer): boolean {
  return bytes.toString("latin1", 0, 4) === "PK\u0003\u0004";
}

export async function workbookGrids(bytes: Buffer): Promise<Grid[]> {
  const { default: readXlsxFile } = await import("read-excel-file/node");
  try {
    const sheets = await readXlsxFile(withinLimits(bytes));
    return sheets.map(({ sheet, data }) => ({
      name: sheet,
      firstRows: data.slice(0, HEADER_SEARCH_ROWS).map((row) => row.map(cellText)),
      allRows: async () => data.map((row) => row.map(cellText)),
    }));
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw refuseFile("This file is damaged or is not an .xlsx workbook. Save it as .xlsx or CSV.");
  }
}

/** The workbook's XML alone, uncompressed: a small archive can otherwise unpack to gigabytes. */
function withinLimits(bytes: Buffer): Buffer {
  let unpacked = 0;
  const parts = unzipSync(bytes, {
    filter: ({ name, originalSize }) => {
      if (!/\.(xml|rels)$/.test(name)) return false;
      unpacked += originalSize;
      if (unpacked > MAX_UNPACKED_BYTES) throw tooLarge();
      return true;
    },
  });
  const cells = Object.values(parts).reduce((sum, part) => sum + countCells(part), 0);
  if (cells > MAX_CELLS) throw tooLarge();
  const shown = Object.entries(parts).map(([name, xml]) => [name, withErrorsAsText(xml)]);
  return Buffer.from(zipSync(Object.fromEntries(shown), { level: 0 }));
}

/** The reader would give a failed formula as an empty cell; "#REF!" must be seen to be refused. */
function withErrorsAsText(xml: Uint8Array): Uint8Array {
  const bytes = Buffer.from(xml.buffer, xml.byteOffset, xml.length);
  if (!bytes.includes(' t="e"')) return xml;
  return Buffer.from(bytes.toString().replace(/(<[^<>]*) t="e"/g, '$1 t="str"'));
}

/** The reader fills the whole rectangle up to the furthest cell, so one stray cell can be too much. */
function countCells(xml: Uint8Array): number {
  let lowest = { name: "", row: 0 };
  let widest = { name: "", column: 0 };
  let filled = 0;
  for (const [, letters = "", row] of new TextDecoder().decode(xml).matchAll(CELL_WITH_VALUE)) {
    const column = [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
    if (Number(row) > lowest.row) lowest = { name: letters + row, row: Number(row) };
    if (column > widest.column) widest = { name: letters + row, column };
    filled += 1;
  }
  if (widest.column > IMPORT_LIMITS.columns) throw strayCell(widest.name, "columns");
  if (lowest.row > IMPORT_LIMITS.rows) throw strayCell(lowest.name, "rows");
  const cells = lowest.row * widest.column;
  if (cells > MAX_CELLS && filled < cells / 100) {
    throw refuseFile(
      `This sheet reaches down to cell ${lowest.name} and across to ${widest.name}, ` +
        "which is too large to open. Delete what lies outside the table.",
    );
  }
  return cells;
}

function strayCell(cell: string, limit: "rows" | "columns"): Refusal {
  const most = IMPORT_LIMITS[limit].toLocaleString("en");
  return refuseFile(
    `Cell ${cell} holds something, but a file may have at most ${most} ${limit}. ` +
      "Delete it if it is a stray, or else split the file.",
  );
}

function tooLarge(): Refusal {
  return refuseFile("This workbook is too large to open. Save its products as CSV.");
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toISOString().slice(0, 10);
  // A spreadsheet shows 15 digits; those beyond are the noise of binary fractions.
  if (typeof value === "number") return String(Number(value.toPrecision(15)));
  return String(value ?? "")
    .replace(/(?:_x000D_|\r)\n?/g, "\n")
    .replaceAll("\0", "");
}
