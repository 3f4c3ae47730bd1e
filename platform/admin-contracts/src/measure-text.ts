import { toLatinDigits } from "poshak/shared/contracts/phone";
import type { ChartUnit, Measure } from "./size-chart";

export const UNIT_WORDS: Record<ChartUnit, RegExp> = {
  in: /(?<![a-z])in(?:ch(?:es)?)?\b\.?|["”″]|ইঞ্চি/gi,
  cm: /(?<![a-z])(?:cms?|centimet(?:re|er)s?)\b\.?|সে\.?\s?মি\.?/gi,
};

/**
 * Reads `38`, `৩৮.৫`, `38½"` or `38 - 40`. Anything else stays as words, a figure in the other unit
 * too. Undefined for an empty cell.
 */
export function readMeasure(typed: string, unit: ChartUnit): Measure | undefined {
  const text = typed.trim();
  if (/^\p{Pd}*$/u.test(text)) return undefined;
  const bare = toLatinDigits(text).replace(UNIT_WORDS[unit], "");
  const [from = Number.NaN, to = from, ...more] = bare.split(/\p{Pd}|to|~/u).map(readFigure);
  if (more.length > 0 || !(from <= to)) return text;
  return from === to ? from : { from, to };
}

function readFigure(typed: string): number {
  // This spells ½ as 1⁄2, which must not join the digits before it.
  const text = typed
    .replace(/[¼-¾⅐-⅞]/g, " $&")
    .normalize("NFKC")
    .trim();
  if (/^(\d+|\d*\.\d+|\d+,\d{1,2})$/.test(text)) return Number(text.replace(",", "."));
  // Only halves, quarters and eighths, since 2/3 and 38/40 name two sizes.
  const [, whole = 0, part, of] = /^(?:(\d+) +)?([1357])[/⁄]([248])$/.exec(text) ?? [];
  return Number(part) < Number(of) ? Number(whole) + Number(part) / Number(of) : Number.NaN;
}

export function formatMeasure(measure: Measure, dash = "-"): string {
  return typeof measure === "object" ? `${measure.from}${dash}${measure.to}` : String(measure);
}
