import { stringify } from "csv-stringify/sync";

/** `verbatim` is for checked text that a program must read unchanged. */
export type CsvCell = string | number | { verbatim: string } | null | undefined;

/** Excel reads a CSV file as UTF-8, and so shows Bangla, only if it starts with this mark. */
export const BYTE_ORDER_MARK = "\uFEFF";

/** A formula, or digits that a spreadsheet would shorten: a phone number, a barcode, 12E3. */
const MISREAD = /^'*(?:[=+\-@\t\r＝＋－＠]|0\d+$|\d{12,}$|\d+e\d+$)/i;

/** CSV lines in which text stays text in a spreadsheet, by a leading apostrophe where needed. */
export function csvLines(rows: readonly (readonly CsvCell[])[]): string {
  return stringify([...rows], {
    record_delimiter: "windows",
    quoted_match: /[\r\n;\t]/,
    cast: {
      string: (text) => (MISREAD.test(text) ? `'${text}` : text),
      object: (cell) => String(cell.verbatim),
    },
  });
}

/** The text that `csvLines` was given for this cell. */
export function unguardCell(cell: string): string {
  return cell.startsWith("'") && MISREAD.test(cell) ? cell.slice(1) : cell;
}
