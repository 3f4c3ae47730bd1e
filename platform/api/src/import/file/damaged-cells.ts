import type { CsvCell } from "../../kernel/csv";

const MONTH =
  "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|" +
  "sep(?:t(?:ember)?)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)\\.?";
const DATES = [
  String.raw`\d{4}[-/.]\d\d?[-/.]\d\d?`,
  String.raw`\d\d?[-/.]\d\d?[-/.]\d{4}`,
  // With two digits for the year, which leaves 6/8/10 and 28/30/32 as sizes.
  String.raw`(?:0?\d|1[0-2])[-/.](?:[0-2]?\d|3[01])[-/.][2-9]\d`,
  String.raw`\d\d?[-/. ]{1,2}${MONTH}(?:[-/ ]\d{2,4})?`,
  String.raw`${MONTH}[-/ ]\d{1,4}(?:, \d{4})?`,
];
const DATE = new RegExp(String.raw`^(?:${DATES.join("|")})(?:[ T]\d\d?:\d\d.*)?$`, "i");
/** How a date of these years reads once its cell has lost its format. */
const DAY_NUMBER = /^4[4-9]\d{3}$/;
const EXPONENT = /^\d(?:[.,]\d+)?e\+\d+$/i;
const FIGURES = /^(?:\(?\.?\d[\d\s.,/:%()-]*(?:[ap]m)?|[\d.]+e[+-]?\d+|true|false)$/i;

/** What a spreadsheet seems to have made of a size or a code, as 03-Apr is of 3-4. */
export function damageOf(text: string): "date" | "day number" | "exponent" | undefined {
  if (DATE.test(text)) return "date";
  if (DAY_NUMBER.test(text)) return "day number";
  return EXPONENT.test(text) ? "exponent" : undefined;
}

/** Letters that a spreadsheet once opened in the wrong encoding: শাড়ি as à¦¶à¦¾…, or é as Ã©. */
export function garbleOf(text: string): "Bangla" | "other" | undefined {
  if (/à[¦§]/.test(text)) return "Bangla";
  return /Ã[\u0080-\u00BF]|â€|[À-ÿ]{4}|\uFFFD/.test(text) ? "other" : undefined;
}

/** Whether this is what a spreadsheet leaves of the code: 90.75 of 90.750, or 7 of 007. */
export function isShortened(cell: string, code: string): boolean {
  return cell !== code && /^[\d.]+$/.test(code) && cell === String(Number(code));
}

/** Text that a spreadsheet would save differently, or that an import would take for damage. */
function isAtRisk(cell: string): boolean {
  const text = cell.replace(/^'+/, "");
  if (damageOf(text)) return true;
  return FIGURES.test(text) && (String(Number(text)) !== text || text.length > 11);
}

/** A leading apostrophe makes a spreadsheet leave the text alone. */
export function protectCell(cell: CsvCell): CsvCell {
  return typeof cell === "string" && isAtRisk(cell) ? { verbatim: `'${cell}` } : cell;
}

/** The text that `protectCell` was given, if this is one of its cells. */
export function protectedText(cell: string): string | undefined {
  return cell.startsWith("'") && isAtRisk(cell) ? cell.slice(1) : undefined;
}
