import { IMPORT_LIMITS } from "@poshak/admin-contracts/import";
import { type Findings, quoted } from "../findings";
import { decodeText } from "./decode-text";
import { type Grid, MAX_FILE_BYTES, tooManyBytes } from "./grid";
import { csvGrids } from "./read-csv";
import { isWorkbook, workbookGrids } from "./read-workbook";
import { type Row, Sheet } from "./sheet";

interface Recogniser {
  recognises(header: Sheet): boolean;
}

interface Table<Format> {
  grid: Grid;
  header: Row;
  format: Format;
}

export async function readGrids(bytes: Buffer): Promise<Grid[]> {
  if (bytes.length > MAX_FILE_BYTES) throw tooManyBytes();
  return isWorkbook(bytes) ? workbookGrids(bytes) : csvGrids(await decodeText(bytes));
}

/** The first table whose header one of the formats knows. */
export function findTable<Format extends Recogniser>(
  grids: Grid[],
  formats: Format[],
  findings: Findings,
): Table<Format> | undefined {
  const [table, ...others] = grids.flatMap((grid) => findHeader(grid, formats, findings) ?? []);
  if (!table) return undefined;
  for (const name of others.flatMap((other) => other.grid.name ?? [])) {
    const message = `Only the first such sheet is read. Import ${quoted(name)} separately.`;
    findings.warn(table.header.number, message);
  }
  return table;
}

export async function tableSheet(
  { grid, header }: Table<unknown>,
  findings: Findings,
): Promise<Sheet> {
  return new Sheet(header, numbered(await grid.allRows()).slice(header.number), findings);
}

export function numbered(rows: string[][]): Row[] {
  return rows.map((cells, index) => ({ number: index + 1, cells }));
}

function findHeader<Format extends Recogniser>(
  grid: Grid,
  formats: Format[],
  findings: Findings,
): Table<Format> | undefined {
  for (const header of numbered(grid.firstRows)) {
    if (header.cells.length > IMPORT_LIMITS.columns) continue;
    const sheet = new Sheet(header, [], findings);
    const format = formats.find((candidate) => candidate.recognises(sheet));
    if (format) return { grid, header, format };
  }
  return undefined;
}
