import { readFigure } from "poshak/shared/contracts/figure";
import { toLatinDigits } from "poshak/shared/contracts/phone";

export type Unit = "in" | "cm";
export const CM_PER_INCH = 2.54;

/** A single figure has `from` equal to `to`. Lengths are in inches, and ages in years. */
export interface Span {
  from: number;
  to: number;
}

const INCHES = /\bin(?:ch(?:es)?)?\b\.?|["”″]|''|ইঞ্চি/g;
const CENTIMETRES = /\b(?:cms?|centimet(?:re|er)s?)\b\.?|সে\.?\s?মি\.?/g;
const FEET = /^([1-7])\s*(?:['’′]|ft\.?|feet|foot|ফুট)(.*)$/;
const YEARS = /\b(?:y|t|yrs?|years?)\b\.?|বছর/g;
const MONTHS = /\b(?:m|mos?|mths?|months?)\b\.?|মাস/g;

/** Lower case, Latin digits, and a space between a figure and its unit. */
export function plainText(text: string): string {
  return toLatinDigits(text.normalize("NFC"))
    .toLowerCase()
    .replace(/(\d)(?=[a-z])/g, "$1 ")
    .trim();
}

/** The unit that a text names, and the text without it. */
export function takeUnit(text: string): { unit: Unit | undefined; rest: string } {
  const rest = text.replace(CENTIMETRES, " ");
  if (rest !== text) return { unit: "cm", rest };
  const bare = text.replace(INCHES, " ");
  return { unit: bare === text ? undefined : "in", rest: bare };
}

/** Reads `38`, `৩৮½`, `38-40`, `96 cm` or `5'6"`. A figure that names no unit is in `usual`. */
export function readLength(typed: string, usual: Unit): Span | undefined {
  const { unit = usual, rest } = takeUnit(plainText(typed));
  return readSpan(rest, (part) => {
    const [, feet, inches = ""] = FEET.exec(part) ?? [];
    if (feet) return Number(feet) * 12 + (inches.trim() ? readFigure(inches) : 0);
    return readFigure(part) / (unit === "cm" ? CM_PER_INCH : 1);
  });
}

/** Reads `2-3Y`, `6 months`, `18M-2Y` or `৪ বছর`. Without `usual`, a bare figure is no age. */
export function readAge(typed: string, usual?: "years" | "months"): Span | undefined {
  const text = plainText(typed).replace(/^(\d+)\/(\d+)/, "$1-$2");
  const whole = ageUnit(text) ?? usual;
  if (!whole) return undefined;
  return readSpan(text, (part) => {
    const figure = readFigure(part.replace(YEARS, "").replace(MONTHS, ""));
    return (ageUnit(part) ?? whole) === "months" ? figure / 12 : figure;
  });
}

export function ageUnit(text: string): "years" | "months" | undefined {
  if (text.match(YEARS)) return "years";
  return text.match(MONTHS) ? "months" : undefined;
}

function readSpan(text: string, read: (part: string) => number): Span | undefined {
  const parts = text.split(/\p{Pd}|\bto\b|~|থেকে/u).map((part) => read(part.trim()));
  const [from = Number.NaN, to = from] = parts;
  return parts.length <= 2 && from <= to && to > 0 ? { from, to } : undefined;
}
