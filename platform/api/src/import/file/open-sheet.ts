import { IMPORT_LIMITS } from "poshak/shared/contracts/import";
import type { Refusal } from "../../core/refusal";
import { type Findings, quoted, refuseFile } from "../findings";
import type { Format } from "../formats/format";
import { plainColumns } from "../formats/plain-columns";
import { plainSheet } from "../formats/plain-sheet";
import { shopify } from "../formats/shopify";
import { wooCommerce } from "../formats/woocommerce";
import { decodeText } from "./decode-text";
import { type Grid, MAX_FILE_BYTES, tooManyBytes } from "./grid";
import { csvGrids } from "./read-csv";
import { isWorkbook, workbookGrids } from "./read-workbook";
import { type Column, type Row, Sheet } from "./sheet";

/** The plain sheet asks for least, so it is tried last. */
const FORMATS = [shopify, wooCommerce, plainSheet];

/** Finds the table in a file and the format that it is in, or refuses the file with the cause. */
export async function openSheet(
  bytes: Buffer,
  findings: Findings,
): Promise<{ format: Format; sheet: Sheet }> {
  if (bytes.length > MAX_FILE_BYTES) throw tooManyBytes();
  const grids = isWorkbook(bytes)
    ? await workbookGrids(bytes)
    : csvGrids(decodeText(bytes, findings));
  const [table, ...others] = grids.flatMap((grid) => findHeader(grid, findings) ?? []);
  if (!table) throw explainNoHeader(grids, findings);

  const { grid, header, format } = table;
  for (const name of others.flatMap((other) => other.grid.name ?? [])) {
    const message = `Only the first sheet of products is read. Import ${quoted(name)} separately.`;
    findings.warn(header.number, message);
  }
  const rows = numbered(await grid.allRows()).slice(header.number);
  const sheet = new Sheet(header, rows, findings);
  rejectShiftedRows(sheet, format);
  findings.refuseIfRejected();
  return { format, sheet };
}

function numbered(rows: string[][]): Row[] {
  return rows.map((cells, index) => ({ number: index + 1, cells }));
}

function findHeader(
  grid: Grid,
  findings: Findings,
): { grid: Grid; header: Row; format: Format } | undefined {
  for (const header of numbered(grid.firstRows)) {
    if (header.cells.length > IMPORT_LIMITS.columns) continue;
    const sheet = new Sheet(header, [], findings);
    const format = FORMATS.find((candidate) => candidate.recognises(sheet));
    if (format) return { grid, header, format };
  }
  return undefined;
}

/** An unquoted comma, as in 1,280, moves every later cell into the wrong column. */
function rejectShiftedRows(sheet: Sheet, format: Format): void {
  const width = sheet.header.cells.length;
  const price = sheet.indexOf(format.priceColumn);
  const allAreWider = sheet.rows.every((row) => row.cells.length > width);
  for (const { number, cells } of sheet.rows.filter((row) => row.cells.length > width)) {
    const splitsPrice = /^\D*\d{1,3},\d{3}(\.\d+)?$/.test(`${cells[price]},${cells[price + 1]}`);
    if (cells.slice(width).some((cell) => cell.trim()) || (splitsPrice && !allAreWider)) {
      sheet.findings.reject(
        number,
        `it has ${cells.length} cells, but the header has ${width}. ` +
          'Put quotation marks around a cell that holds the separator, as in "1,280".',
      );
    }
  }
}

function explainNoHeader(grids: Grid[], findings: Findings): Refusal {
  const rows = grids.flatMap((grid) => numbered(grid.firstRows));
  if (rows.every((row) => row.cells.every((cell) => !cell.trim()))) {
    return refuseFile("This file is empty.");
  }
  const isWooRow = (row: Row): boolean =>
    row.cells.slice(0, 3).some((cell) => /^(simple|variable|variation)(,|$)/.test(cell));
  const headerWith = (name: Column): Row | undefined =>
    rows.find((row) => row.cells.length > 1 && new Sheet(row, [], findings).has(name));
  const priced = headerWith(plainColumns.price);
  if (priced) return refuseFile(`Row ${priced.number}: the header has no Name or Title column.`);
  if (rows.some(isWooRow)) {
    return refuseFile(
      "This looks like a WooCommerce export, but its column headers are not the English ones " +
        "(Type, Name, Regular price). Set WordPress's language to English and export again.",
    );
  }
  const named = headerWith(plainColumns.name);
  if (named) return refuseFile(`Row ${named.number}: the header has no Price column.`);
  return refuseFile(
    "No header row was found. Use a Shopify or WooCommerce product export, " +
      "or a sheet with the columns Name, Colour, Size, Price and Stock.",
  );
}
