import { toLatinDigits } from "poshak/shared/contracts/phone";
import { unguardCell } from "../../kernel/csv";
import { type Findings, quoted } from "../findings";
import { damageOf, protectedText } from "./damaged-cells";

/** The names that a column goes by, as `headerKey` writes them. The first one present is used. */
export type Column = readonly string[];

/** A header without its case, spaces and punctuation. */
export function headerKey(header: string): string {
  return header
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[^\p{L}\p{M}\p{N}]/gu, "");
}

export function column(...names: string[]): Column {
  return names.map(headerKey);
}

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export function filledCells(row: Row): string[] {
  return row.cells.map((cell) => cell.trim()).filter(Boolean);
}

const LONGEST_HEADER = 120;
const TOTAL = /^(?:(?:grand |sub ?)?totals?|sum|মোট|সর্বমোট):?$/i;
/** Empty, or a rule drawn with dashes. */
const NOTHING = /^[\s=_*`-]*$/;

/** A table's rows, read by column name, less empty rows, totals and repeats of the header. */
export class Sheet {
  readonly rows: Row[];
  readonly #keys: string[];
  readonly #found = new Map<Column, number>();

  constructor(
    readonly header: Row,
    rows: Row[],
    readonly findings: Findings,
  ) {
    this.#keys = header.cells.map(headerKey);
    const isHeader = ({ cells }: Row): boolean =>
      header.cells.every((name, index) => name.trim() === (cells[index] ?? "").trim());
    this.rows = rows.filter((row) => {
      if (row.cells.every((cell) => NOTHING.test(cell)) || isHeader(row)) return false;
      if (row.cells.every((cell, index) => !cell.trim() || !header.cells[index]?.trim())) {
        findings.warn(row.number, "Nothing in this row is under a header, so it is skipped.");
        return false;
      }
      const isTotal = row.cells.some((cell) => TOTAL.test(cell.trim())) && holdsOnlyFigures(row);
      if (isTotal) findings.warn(row.number, "This is taken as a total and skipped.");
      return !isTotal;
    });
  }

  has(name: Column): boolean {
    return this.indexOf(name) >= 0;
  }

  /** A cell's text, which is empty if the column is missing. */
  text(row: Row, name: Column): string {
    return cleanCell(row.cells[this.indexOf(name)] ?? "");
  }

  /** The same on one line, for names. */
  line(row: Row, name: Column): string {
    return this.text(row, name)
      .replace(/\s*\p{Cc}\s*/gu, " ")
      .trim()
      .replaceAll("\u00A0", " ");
  }

  /** The first of these rows' cells that is not empty. */
  first(rows: Row[], name: Column): string | undefined {
    const row = rows.find((candidate) => this.text(candidate, name));
    return row && this.text(row, name);
  }

  /** A size, a colour or another option. One that a spreadsheet has changed is rejected. */
  option(row: Row, name: Column): string {
    const damage = this.#damage(row, name);
    if (damage) {
      const kind = damage === "exponent" ? "a rounded number" : "a date";
      const cause = `looks like ${kind}. Format the column as text and type it again.`;
      this.findings.reject(row.number, `${this.cite(row, name)} ${cause}`);
    }
    return this.line(row, name);
  }

  /** A SKU, which is empty if a spreadsheet has rounded its digits away. */
  code(row: Row, name: Column): string {
    const damage = this.#damage(row, name);
    if (damage === "exponent") {
      const cause = "was rounded by a spreadsheet, and is not used. Format the column as text.";
      this.findings.warn(row.number, `${this.cite(row, name)} ${cause}`);
      return "";
    }
    if (damage === "date") {
      const cause = "looks like a date. Check that a spreadsheet has not changed it.";
      this.findings.warn(row.number, `${this.cite(row, name)} ${cause}`);
    }
    return this.line(row, name);
  }

  /** A cell as a message names it: `"ask" under "Price"`. */
  cite(row: Row, name: Column): string {
    const header = this.header.cells[this.indexOf(name)]?.trim() ?? "";
    return `${quoted(this.text(row, name))} under ${quoted(header)}`;
  }

  /** Names every column but these and those that have been asked for. */
  warnOfUnread(known: Column[]): void {
    const read = new Set([...this.#found.values(), ...known.map((name) => this.indexOf(name))]);
    const holdsValues = (index: number): boolean =>
      this.rows.some((row) => row.cells[index]?.trim());
    const unread = this.header.cells.flatMap((header, index) => {
      if (read.has(index)) return [];
      if (header.trim())
        return `"${header
          .trim()
          .replace(/\p{Cc}+/gu, " ")
          .slice(0, LONGEST_HEADER)}"`;
      return holdsValues(index) ? `${columnLetters(index)} (no header)` : [];
    });
    if (unread.length === 0) return;
    const list = unread.join(", ");
    const subject = unread.length === 1 ? `column ${list} is` : `columns ${list} are`;
    this.findings.warn(this.header.number, `The ${subject} not used.`);
  }

  /** The raw cell is judged, so text behind an apostrophe is never taken for damage. */
  #damage(row: Row, name: Column): ReturnType<typeof damageOf> {
    return damageOf(row.cells[this.indexOf(name)]?.trim() ?? "");
  }

  indexOf(name: Column): number {
    const index = this.#found.get(name) ?? this.#find(name);
    this.#found.set(name, index);
    return index;
  }

  #find(name: Column): number {
    const key = name.find((alias) => this.#keys.includes(alias));
    if (key === undefined) return this.#findWithoutRemark(name);
    const [index, last] = [this.#keys.indexOf(key), this.#keys.lastIndexOf(key)];
    if (this.rows.some(({ cells }) => cells[last]?.trim() && cells[last] !== cells[index])) {
      const header = quoted(this.header.cells[index] ?? "");
      this.findings.reject(this.header.number, `two columns are named ${header}. Remove one.`);
    }
    return index;
  }

  /** "Price (Tk)" is Price, but Shopify's "Size (product.metafields…)" is something else. */
  #findWithoutRemark(name: Column): number {
    return this.header.cells.findIndex((header) =>
      name.includes(
        headerKey(header.replace(/[([][^.]{0,30}\.?[)\]]|\b(in )?(tk|bdt|taka)\b/gi, "")),
      ),
    );
  }
}

/** A, B, … Z, AA: as a spreadsheet heads its columns. */
function columnLetters(index: number): string {
  const last = String.fromCharCode(65 + (index % 26));
  return index < 26 ? last : columnLetters(Math.floor(index / 26) - 1) + last;
}

function holdsOnlyFigures(row: Row): boolean {
  return filledCells(row).every(
    (cell) => TOTAL.test(cell) || /^\D{0,4}\d[\d\s.,/-]*$/.test(toLatinDigits(cell)),
  );
}

function cleanCell(cell: string): string {
  const text = cell.replaceAll("\u200B", "").trim();
  // Some programs write ="007" to keep the zeros.
  return /^="([^"]*)"$/.exec(text)?.[1] ?? protectedText(text) ?? unguardCell(text);
}
