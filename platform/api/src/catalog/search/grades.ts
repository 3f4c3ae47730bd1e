/**
 * How surely a product has what was asked for. A score is a whole number of grades plus a BM25+
 * score, which is far smaller and so only orders products of one grade. It is one number because
 * an object for each match would make a common word too slow.
 */
const STEP = 100_000;

export const GRADE = {
  /** The very word, in a name, SKU, category or colour. */
  typed: 104 * STEP,
  synonym: 103 * STEP,
  /** A shade of the colour, or a kind of the goods. */
  kind: 102 * STEP,
  /** The word or a synonym, but only in the description. */
  described: 101 * STEP,
  /** So far below the rest that nothing makes up for one guess. */
  guess: STEP,
  none: 0,
} as const;

export function gradeOf(score: number): number {
  return score - (score % STEP);
}

/** A phrase is as sure as its least sure word. */
export function together(a: number, b: number): number {
  return Math.min(gradeOf(a), gradeOf(b)) + (a % STEP) + (b % STEP);
}

/** Moves a score within its grade. */
export function weighed(score: number, weight: number): number {
  return gradeOf(score) + (score % STEP) * weight;
}
