export type Mark = "passed" | "failed" | "skipped" | "stopped";

export interface Cell {
  journey: string;
  column: string;
  mark: Mark;
  /** Why it was skipped. */
  reason?: string | undefined;
}

const SIGNS: Record<Mark, string> = { passed: "✓", failed: "✗", skipped: "–", stopped: "?" };
const NOT_CROSSED = "·";
const KEY = "✓ passed   ✗ failed   – skipped   ? not reached   · does not meet that release";

/** A row for each journey and a numbered column for each combination of releases. */
export function drawGrid(columns: string[], cells: Cell[]): string {
  const line = (signs: string[], text: string): string =>
    `${signs.map((sign) => sign.padStart(3)).join("")}  ${text}`.trimEnd();

  const rows = [...new Set(cells.map(({ journey }) => journey))].map((journey) => {
    const own = cells.filter((cell) => cell.journey === journey);
    const marks = columns.map((column) => own.find((cell) => cell.column === column)?.mark);
    const reasons = [...new Set(own.flatMap(({ reason }) => reason ?? []))];
    const signs = marks.map((mark) => (mark ? SIGNS[mark] : NOT_CROSSED));
    return line(signs, [journey, ...reasons.map((reason) => `(${reason})`)].join(" "));
  });
  const numbers = columns.map((_, index) => String(index + 1));
  const totals = columns.map((column, index) => {
    const own = cells.filter((cell) => cell.column === column);
    return line([String(index + 1)], `${column}: ${tally(own)}`);
  });
  return [line(numbers, ""), ...rows, "", KEY, "", ...totals].join("\n");
}

function tally(cells: Cell[]): string {
  const words = { passed: "passed", failed: "failed", skipped: "skipped", stopped: "not reached" };
  return Object.entries(words)
    .map(([mark, word]) => ({ word, count: cells.filter((cell) => cell.mark === mark).length }))
    .filter(({ count }) => count > 0)
    .map(({ word, count }) => `${count} ${word}`)
    .join(", ");
}
