import type { Refusal } from "../../kernel/refusal";
import type { CostAccess } from "../../staff/cost-access";
import { type Findings, refuseFile } from "../findings";
import type { Format } from "../formats/format";
import { plainColumns } from "../formats/plain-columns";
import { costList, plainSheet } from "../formats/plain-sheet";
import { shopify } from "../formats/shopify";
import { wooCommerce } from "../formats/woocommerce";
import { garbleOf } from "./damaged-cells";
import { findTable, numbered, readGrids, tableSheet } from "./find-table";
import type { Grid } from "./grid";
import { type Column, type Row, Sheet } from "./sheet";

/** The plain sheet asks for least, so it is tried last. */
const FORMATS = [shopify, wooCommerce, plainSheet];

/** Finds the table in a file and the format that it is in, or refuses the file with the cause. */
export async function openSheet(
  bytes: Buffer,
  findings: Findings,
  { withCosts }: CostAccess,
): Promise<{ format: Format; sheet: Sheet }> {
  const grids = await readGrids(bytes);
  const table =
    findTable(grids, FORMATS, findings) ?? (withCosts && findTable(grids, [costList], findings));
  if (!table) throw explainNoHeader(grids, findings);
  const { format } = table;
  const sheet = await tableSheet(table, findings);
  rejectShiftedRows(sheet, format);
  for (const row of sheet.rows) reportGarbled(row, findings);
  findings.refuseIfRejected();
  return { format, sheet };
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

function reportGarbled({ number, cells }: Row, findings: Findings): void {
  const garble = garbleOf(cells.join());
  const cure = 'Type them again, and save the file as "CSV UTF-8" or as .xlsx.';
  if (garble === "Bangla") findings.reject(number, `its Bangla letters are garbled. ${cure}`);
  else if (garble) findings.warn(number, `Some letters look garbled, and are used so. ${cure}`);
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
