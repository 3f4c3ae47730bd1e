import { readFigure } from "poshak/shared/contracts/figure";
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

export function formatMeasure(measure: Measure, dash = "-"): string {
  return typeof measure === "object" ? `${measure.from}${dash}${measure.to}` : String(measure);
}
