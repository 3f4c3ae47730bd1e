import type { Piece } from "../garment";
import { both, box, line, repeat } from "../shapes";

const OAK = "#b98a56";
const BRASS = "#a48a55";

const woodGrain = (heights: number[]): string =>
  repeat(heights, (y) => line(`M-450,${y + 3} Q0,${y - 5} 450,${y + 2}`, "#6b451f22", 1.4));

export const peg: Piece = {
  outline: both("M0,-103 C9,-103 16,-96 16,-87 C16,-78 9,-71 0,-71 Z"),
  fill: OAK,
  roundness: 6,
};

export const hook: Piece = {
  outline: `M-3,44 L-3,-34 C-3,-58 24,-60 24,-83 C24,-113 -23,-113 -24,-84 L-30,-84
    C-29,-121 30,-121 30,-83 C30,-56 3,-54 3,-34 L3,44 Z`,
  fill: BRASS,
  roundness: 2,
};

/** Only its middle shows, through a garment's neck. */
export const hanger: Piece = {
  outline: both("M0,36 C18,36 24,46 44,55 L104,78 L104,108 C60,92 30,80 0,80 Z"),
  fill: OAK,
  roundness: 6,
  lift: 6,
  print: () => woodGrain([50, 58, 69, 76]),
};

/** Sarees and shawls are hung over it. */
export const rod: Piece = {
  outline: box(-430, 4, 430, 30),
  fill: OAK,
  roundness: 7,
  print: () => woodGrain([10, 17, 24]),
};
