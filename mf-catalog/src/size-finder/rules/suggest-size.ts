import type { Column, FitChart } from "./read-chart";
import type { Basis, Dimension } from "./read-heading";
import type { Span } from "./read-span";

/** Lengths in inches, and the age in years. */
export type Body = Partial<Record<Dimension, number>>;

/** One of the shopper's figures beside the chart's, for one size. */
export interface Comparison {
  dimension: Dimension;
  basis: Basis;
  own: number;
  span: Span;
  isLoose: boolean;
}

export interface Suggestion {
  /** With `over` and `under`, `size` is only the nearest one, and is not suggested. */
  kind: "fits" | "between" | "usual" | "over" | "under";
  size: string;
  /** With `between`, the size below. */
  smaller?: string | undefined;
  comparisons: Comparison[];
}

/** The least room, in inches, that a garment must leave. A waistband needs none. */
const EASE: Body = { chest: 2, hip: 2 };
/** How far under the most that a size takes it still suits, when the chart gives one figure. */
const SLACK: Record<Dimension, number> = { chest: 4, waist: 2, hip: 4, height: 4, age: 1 };
/** A size that is missed by no more than this is a near thing. */
const NEAR: Record<Dimension, number> = { chest: 1, waist: 1, hip: 1, height: 0.5, age: 0.5 };
/** So that a figure converted from centimetres does not miss by a rounding. */
const ROUNDING = 0.05;

interface Trial extends Comparison {
  /** The bodies that the size suits. */
  suits: Span;
  isRange: boolean;
}

/**
 * The smallest size that is tight nowhere. Measurements count before an age or a usual size.
 * Undefined if the shopper has given nothing that this chart can be asked.
 */
export function suggestSize(chart: FitChart, body: Body, usual?: string): Suggestion | undefined {
  const columns = columnsFor(chart, body);
  if (columns.length === 0) {
    return usual === undefined ? undefined : { kind: "usual", size: usual, comparisons: [] };
  }
  const rows = chart.sizes.map((_, index) => columns.flatMap((one) => tryOn(one, index, body)));
  const at = (kind: Suggestion["kind"], index: number): Suggestion => ({
    kind,
    size: chart.sizes[index] ?? "",
    smaller: kind === "between" ? chart.sizes[index - 1] : undefined,
    comparisons: (rows[index] ?? []).map(({ suits, isRange, ...comparison }) => comparison),
  });

  const index = rows.findIndex((row) => row.every((trial) => excess(trial) <= ROUNDING));
  const row = rows[index];
  if (!row) return at("over", rows.length - 1);
  const below = rows[index - 1];
  if (!below && row.every(({ isLoose }) => isLoose)) return at("under", 0);
  if (row.some((trial, place) => isOnBorder(trial, rows[index + 1]?.[place]))) {
    return at("between", index + 1);
  }
  const isBetween = below?.every((trial, place) => isJustOver(trial, row[place] ?? trial));
  return at(isBetween ? "between" : "fits", index);
}

function columnsFor({ columns, wearer }: FitChart, body: Body): Column[] {
  const given = columns.filter(({ dimension }) => body[dimension] !== undefined);
  // A hip says nothing of whether a kurti will close over the chest.
  if (wearer === "adult" && given[0] !== columns[0]) return [];
  const measured = given.filter(({ dimension }) => dimension !== "age");
  return measured.length > 0 ? measured : given;
}

function tryOn({ dimension, basis, spans }: Column, index: number, body: Body): Trial[] {
  const [span, own] = [spans[index], body[dimension]];
  if (!span || own === undefined) return [];
  const ease = basis === "body" ? 0 : (EASE[dimension] ?? 0);
  // A waistband's range is its stretch. Elsewhere a garment's range is the tailor's margin.
  const isRange = span.from < span.to && ease === 0;
  const most = span.from - ease;
  const slack = dimension === "age" ? Math.min(SLACK.age, most / 2) : SLACK[dimension];
  const suits = isRange ? span : { from: most - slack, to: most };
  const margin = isRange && dimension !== "age" ? NEAR[dimension] : 0;
  const isLoose = own < suits.from - margin - ROUNDING;
  return [{ dimension, basis, own, span, suits, isRange, isLoose }];
}

function excess({ own, suits }: Trial): number {
  return own - suits.to;
}

function isBelow({ own, suits }: Trial): boolean {
  return own < suits.from - ROUNDING;
}

/** As an age of 3 is between `2-3Y` and `3-4Y`. */
function isOnBorder(trial: Trial, next: Trial | undefined): boolean {
  return Boolean(next?.isRange && excess(trial) >= -ROUNDING && !isBelow(next));
}

/** Whether the shopper is, in this dimension, no further than between these two sizes. */
function isJustOver(smaller: Trial, larger: Trial): boolean {
  if (excess(smaller) <= ROUNDING || isBelow(larger)) return true;
  if (larger.isRange || excess(larger) >= -ROUNDING) return false;
  return excess(smaller) <= NEAR[smaller.dimension] + ROUNDING;
}
