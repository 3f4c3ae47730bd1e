import { toLatinDigits } from "poshak/shared/contracts/phone";

const UNITS = /(?:tk|bdt|taka|টাকা|৳|pcs|pc|pieces?|units?|পিস|টি|টা)\.?|\/[-=]$/g;
const NO_FIGURE = /^(?:|-+|n\/?a|null|none|nan)$/;
const PLAIN = /^(?:\d+\.?\d*|\.\d+)(?:e[+-]?\d+)?$/;
/** In thousands, or in lakhs as in 1,28,000. */
const COMMA_GROUPS = /^[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d*)?$/;
const DOT_GROUPS = /^[1-9]\d{0,2}(?:\.\d{3})+(?:,\d*)?$/;
const SPACE_GROUPS = /(?<=\d)[ '’](?=(?:\d{2}[ '’])?\d{3}(?!\d))/g;
const DECIMAL_COMMA = /^\d*,\d+$/;

export type ParsedNumber = number | "blank" | "ambiguous" | "unreadable";

/**
 * A number as people write one: "Tk 1,280", "1 280,50", "১২৮০/-". "1.280" is ambiguous unless the
 * file is known to write its decimals after a comma.
 */
export function parseNumber(cell: string, usesDecimalComma: boolean): ParsedNumber {
  const text = toLatinDigits(cell.normalize("NFKC").toLowerCase())
    .replace(/\p{Cf}|^'/gu, "")
    .replace(/[−\p{Pd}]/gu, "-")
    .replace(UNITS, "")
    .trim();
  if (NO_FIGURE.test(text)) return "blank";
  const negative = /^-\s*(.+)$|^\((.+)\)$|^(.+\d)-$/.exec(text);
  const digits = negative?.slice(1).find(Boolean) ?? text.replace(/^\+/, "");
  const size = parseUnsigned(digits.trim().replace(SPACE_GROUPS, ""), usesDecimalComma);
  return negative && typeof size === "number" ? -size || 0 : size;
}

function parseUnsigned(text: string, usesDecimalComma: boolean): ParsedNumber {
  if (DOT_GROUPS.test(text)) {
    if (PLAIN.test(text) && !usesDecimalComma) return "ambiguous";
    return Number(text.replaceAll(".", "").replace(",", "."));
  }
  if (PLAIN.test(text)) return Number(text);
  if (COMMA_GROUPS.test(text)) return Number(text.replaceAll(",", ""));
  return DECIMAL_COMMA.test(text) ? Number(text.replace(",", ".")) : "unreadable";
}

export function hasDecimalComma(cell: string): boolean {
  return /\d,\d{1,2}(?![\d,])/.test(toLatinDigits(cell));
}
