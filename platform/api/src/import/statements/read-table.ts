import type { ImportWarning } from "@poshak/admin-contracts/import";
import { STATEMENT_LIMITS } from "@poshak/admin-contracts/statements";
import { numbered, readGrids, tableSheet } from "../file/find-table";
import type { Grid } from "../file/grid";
import { filledCells, headerKey, type Row, Sheet } from "../file/sheet";
import { Findings, quoted, refuseFile } from "../findings";
import { KNOWN_HEADINGS } from "./known-headings";

/** A statement's cells, before anyone has said what its columns mean. No two headings are alike. */
export interface StatementTable {
  header: Row;
  rows: Row[];
  warnings: ImportWarning[];
}

const LONGEST_CELL = 200;
const HAS_WORD = /^\P{N}*\p{L}{2}/u;

/** Runs in the import process. Throws a `Refusal` for a file that holds no table. */
export async function readStatementTable(bytes: Buffer): Promise<StatementTable> {
  const findings = new Findings();
  const [table, ...others] = (await readGrids(bytes))
    .flatMap((grid) => likeliestHeader(grid, findings) ?? [])
    .sort((one, other) => other.score - one.score);
  if (!table) throw refuseFile("No header row was found. Each column needs a heading.");
  for (const name of others.flatMap(({ grid }) => grid.name ?? [])) {
    findings.warn(table.header.number, `The sheet ${quoted(name)} is not read.`);
  }
  const { header, rows } = await tableSheet({ ...table, format: undefined }, findings);
  if (rows.length === 0) throw refuseFile("This file has a header but no parcels.");
  if (rows.length > STATEMENT_LIMITS.rows) {
    const most = STATEMENT_LIMITS.rows.toLocaleString("en");
    throw refuseFile(`A statement may have at most ${most} rows. Split this one.`);
  }
  const width = header.cells.length;
  for (const { number, cells } of rows) {
    if (!cells.slice(width).some((cell) => cell.trim())) continue;
    const cure = 'Put quotation marks around a cell that holds the separator, as in "1,280".';
    findings.reject(number, `it has ${cells.length} cells, but the header has ${width}. ${cure}`);
  }
  findings.refuseIfRejected();
  const cut = (cells: string[]): string[] =>
    cells.slice(0, width).map((cell) => cell.slice(0, LONGEST_CELL));
  return {
    header: { ...header, cells: toldApart(header.cells) },
    rows: rows.map(({ number, cells }) => ({ number, cells: cut(cells) })),
    warnings: findings.warnings,
  };
}

/** The first row with the most headings that are known or, failing that, the most words. */
function likeliestHeader(
  grid: Grid,
  findings: Findings,
): { grid: Grid; header: Row; score: number } | undefined {
  const scored = numbered(grid.firstRows).flatMap((header) => {
    const words = filledCells(header).filter((cell) => HAS_WORD.test(cell)).length;
    if (words < 2 || header.cells.length > STATEMENT_LIMITS.columns) return [];
    const sheet = new Sheet(header, [], findings);
    const known = Object.values(KNOWN_HEADINGS).filter((names) => sheet.has(names)).length;
    // A lone known word may be a cell of the table, such as "Delivery" under "Type".
    return { grid, header, score: (known > 1 ? known * STATEMENT_LIMITS.columns : 0) + words };
  });
  return scored.sort((one, other) => other.score - one.score)[0];
}

function toldApart(headings: string[]): string[] {
  const seen = new Set([""]);
  return headings.map((cell, index) => {
    const typed = cell
      .replace(/\s+/g, " ")
      .trim()
      .slice(0, STATEMENT_LIMITS.heading - 20);
    const heading = seen.has(headerKey(typed)) ? `${typed} column ${index + 1}`.trim() : typed;
    seen.add(headerKey(heading));
    return heading;
  });
}
