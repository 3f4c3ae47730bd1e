import { setImmediate as nextTurn } from "node:timers/promises";
import { MAX_PAYOUT_TAKA } from "@poshak/admin-contracts/payouts";
import {
  FIELD_NAMES,
  type StatementColumns,
  type StatementField,
} from "@poshak/admin-contracts/statements";
import { type Poisha, toPoisha } from "poshak/shared/contracts/money";
import { toLatinDigits } from "poshak/shared/contracts/phone";
import { sum } from "../../couriers/payouts/amounts";
import type { StatedLine } from "../../couriers/payouts/load-statement";
import { chunks } from "../../kernel/in-chunks";
import { damageOf } from "../file/damaged-cells";
import { hasDecimalComma, parseNumber } from "../file/parse-number";
import { type Column, column, type Row, type Sheet } from "../file/sheet";
import { refuseFile } from "../findings";

export type FileLine = StatedLine & { row: number; payout: string };

const FEES = ["deliveryFee", "cashFee", "otherFee"] as const;
const AMOUNTS = ["collected", ...FEES, "net"] as const;
type Figures = Record<(typeof AMOUNTS)[number], Poisha | null>;
type Read = Omit<FileLine, keyof Figures> & Figures;

const SUMMARY = /^\W*(?:(?:grand|sub|net)[ -]?)?(?:totals?|payable)\b|মোট/i;
/** A whole number as a spreadsheet formats one: 1,234,567, 1 234 567 or 1234567.00. */
const FORMATTED = /^[1-9]\d*(?:,\d{2,3})*(?:\.0+)?$|^[1-9]\d{0,2}(?:\s\d{3})+$/;

/** Reads rows by the chosen columns. An amount that cannot be read refuses the whole file. */
export async function readLines(
  sheet: Sheet,
  rows: Row[],
  chosen: StatementColumns,
): Promise<FileLine[]> {
  const reader = new RowReader(sheet, chosen, rows);
  const lines: Read[] = [];
  for (const slice of chunks(rows)) {
    lines.push(...slice.flatMap((row) => reader.read(row) ?? []));
    await nextTurn();
  }
  sheet.findings.refuseIfRejected();
  const parcels = lines.filter((line, at) => !isUnnamedTotal(sheet, line, lines, at));
  if (parcels.length === 0) throw refuseFile("No row has an amount in the columns that you chose.");
  for (const fee of FEES) turnPositive(sheet, parcels, fee);
  return parcels.map(({ otherFee, ...line }) => {
    // With no column for delivery, the rest of the fees must still be worked out from the net.
    const isLeftToNet = line.deliveryFee === null && (line.net !== null || !otherFee);
    const deliveryFee = isLeftToNet ? null : (line.deliveryFee ?? 0) + (otherFee ?? 0);
    // A line that pays something has collected it, whatever an empty cell suggests.
    const net = line.net ?? 0;
    const collected =
      line.collected ?? (net > 0 ? net + (deliveryFee ?? 0) + (line.cashFee ?? 0) : 0);
    return { ...line, collected, deliveryFee };
  });
}

class RowReader {
  readonly #columns: Record<StatementField, Column>;
  readonly #usesDecimalComma: boolean;

  constructor(
    private readonly sheet: Sheet,
    chosen: StatementColumns,
    rows: Row[],
  ) {
    const named = FIELD_NAMES.map((field) => [field, chosen[field] ? column(chosen[field]) : []]);
    this.#columns = Object.fromEntries(named);
    const indexes = AMOUNTS.map((field) => sheet.indexOf(this.#columns[field]));
    this.#usesDecimalComma = rows.some(({ cells }) =>
      indexes.some((index) => hasDecimalComma(cells[index] ?? "")),
    );
  }

  read(row: Row): Read | undefined {
    const { sheet } = this;
    const [consignment, reference] = [this.#name(row, "consignment"), this.#name(row, "reference")];
    const isNumber = (name: string | null): boolean =>
      /\d/.test(name ?? "") && !SUMMARY.test(name ?? "");
    const isParcel = isNumber(consignment) || isNumber(reference);
    if (!isParcel && row.cells.some((cell) => SUMMARY.test(cell.trim()))) {
      sheet.findings.warn(row.number, "This is taken as a total and skipped.");
      return undefined;
    }
    if (AMOUNTS.every((field) => !sheet.text(row, this.#columns[field]))) {
      sheet.findings.warn(row.number, "This row has no amounts, and is skipped.");
      return undefined;
    }
    const figures = Object.fromEntries(AMOUNTS.map((field) => [field, this.#amount(row, field)]));
    const payout = this.#name(row, "payout") ?? "";
    return { ...(figures as Figures), row: row.number, consignment, reference, payout };
  }

  #name(row: Row, field: StatementField): string | null {
    const name = this.#columns[field];
    const text = toLatinDigits(this.sheet.line(row, name)).replace(/^['#]\s*/, "");
    if (damageOf(text) === "exponent") {
      const cause = "was rounded by a spreadsheet. Use the courier's file as it came.";
      this.sheet.findings.warn(row.number, `${this.sheet.cite(row, name)} ${cause}`);
      return null;
    }
    if (FORMATTED.test(text)) return text.replace(/[,\s]|\.0+$/g, "");
    return /^(?:-*|n\/a|null)$/i.test(text) ? null : text;
  }

  /** An empty fee is none, but any other empty amount is only unsaid. */
  #amount(row: Row, field: keyof Figures): Poisha | null {
    const name = this.#columns[field];
    if (name.length === 0) return null;
    const number = parseNumber(this.sheet.text(row, name), this.#usesDecimalComma);
    if (number === "blank") return field === "net" || field === "collected" ? null : 0;
    if (typeof number === "number" && Math.abs(number) <= MAX_PAYOUT_TAKA) return toPoisha(number);
    const cause =
      number === "ambiguous"
        ? "is ambiguous: the dot may mark thousands or decimals. Write 1280 or 1.28."
        : "is not an amount in taka, such as 1280.";
    this.sheet.findings.reject(row.number, `${this.sheet.cite(row, name)} ${cause}`);
    return null;
  }
}

/** The last row, with no parcel's number, that holds the sums of all the others. */
function isUnnamedTotal(sheet: Sheet, line: Read, lines: Read[], at: number): boolean {
  if (at === 0 || at < lines.length - 1 || line.consignment || line.reference) return false;
  const isSum = (field: keyof Figures): boolean =>
    !line[field] || line[field] === sum(lines.slice(0, at).map((one) => one[field] ?? 0));
  if (!AMOUNTS.every(isSum)) return false;
  sheet.findings.warn(line.row, "This is taken as a total and skipped.");
  return true;
}

/** Some couriers write a fee below zero. One with the sign that the rest lack is a fee given back. */
function turnPositive(sheet: Sheet, lines: Read[], fee: (typeof FEES)[number]): void {
  const sign = sum(lines.map((line) => Math.sign(line[fee] ?? 0))) < 0 ? -1 : 1;
  for (const line of lines) {
    line[fee] &&= sign * line[fee];
    if ((line[fee] ?? 0) >= 0) continue;
    const message = "A fee's sign differs from its column's, so it is taken as a fee given back.";
    sheet.findings.warn(line.row, message);
  }
}
