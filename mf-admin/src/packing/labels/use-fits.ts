import { type RefObject, useLayoutEffect, useState } from "react";
import type { Paper } from "./papers";

export interface Fit {
  points: number;
  listsContents: boolean;
}

/** Below this, a 203 dpi printer runs Bangla's joined letters together. */
const SMALLEST_POINTS = 7;

/** Each size from the paper's own down, and then each again with the contents only counted. */
function fitsToTry({ points }: Paper): Fit[] {
  const sizes = Array.from({ length: points - SMALLEST_POINTS + 1 }, (_, less) => points - less);
  return [true, false].flatMap((listsContents) =>
    sizes.map((size) => ({ points: size, listsContents })),
  );
}

export interface Fits {
  /** Undefined for a label that nothing makes fit. */
  fitOf(number: string): Fit | undefined;
  isSettled: boolean;
}

/**
 * Measures the labels as drawn, and moves each that overflows on to the next fit until none does.
 * All are measured together, so a batch is laid out once for each fit and not once for each label.
 */
export function useFits(sheets: RefObject<HTMLElement | null>, paper: Paper): Fits {
  const [tries, setTries] = useState<Record<string, number>>({});
  const [isSettled, setSettled] = useState(false);

  useLayoutEffect(() => {
    const boxes = sheets.current?.querySelectorAll<HTMLElement>("[data-words-of]") ?? [];
    const next = [...boxes]
      .filter((box) => box.scrollHeight > box.clientHeight)
      .map(({ dataset: { wordsOf = "" } }) => [wordsOf, (tries[wordsOf] ?? 0) + 1]);
    if (next.length > 0) setTries({ ...tries, ...Object.fromEntries(next) });
    else setSettled(true);
  }, [sheets, tries]);

  const fits = fitsToTry(paper);
  return { fitOf: (number) => fits[tries[number] ?? 0], isSettled };
}
