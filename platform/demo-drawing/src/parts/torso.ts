import type { Fold, Piece, Side } from "../garment";
import { both, bothFolds } from "../shapes";
import { hanger, hook } from "./hangers";

/** From the side of the neck, over the shoulder and down the armhole. */
export const SHOULDER = "C130,62 190,82 236,110 C228,190 222,270 234,350";
export const ARMHOLE_SEAM = "M229,106 C221,190 215,270 227,352";
export const BACK_NECK = "M0,38 L76,38";

const SHOULDERS = both(
  "M0,38 L76,38 C130,62 190,82 236,110 C280,132 298,200 312,280 L234,390 L0,390 Z",
);

/** A body panel that hangs from the shoulders to `hem`, from the right half of its outline. */
export function torso(half: string, hem: number): Piece {
  return {
    outline: both(half),
    continues: SHOULDERS,
    roundness: 30,
    lift: 10,
    folds: hangingFolds(hem),
  };
}

export function hangingFolds(hem: number): Fold[] {
  const drop = hem - 300;
  return bothFolds([
    [205, 110, 150, 330 + drop * 0.55, 17, 9, 10],
    [232, 320, 120, 420 + drop * 0.3, 11, 6, 16],
    [226, 350 + drop * 0.35, 130, 420 + drop * 0.55, 10, 4.5, 10],
    [150, 300, 175, hem + drop * 0.7, 22, 14, -8],
    [85, 240 + drop * 0.3, 70, hem + drop * 0.6, 20, 11, 6],
    [100, 70, 180, 210, 12, 3, -6],
  ]);
}

/** What shows through the neck: the back panel, the inside of its collar, and the hanger. */
export function insideNeck(side: Side, collarBack: Piece): Piece[] {
  if (side === "back") return [hook];
  const lining: Piece = { outline: both("M0,40 L84,44 L120,100 L60,230 L0,230 Z"), dimmed: 0.3 };
  return [lining, { ...collarBack, dimmed: 0.16 }, hook, hanger];
}

export const backYoke: Piece = {
  outline: both("M0,38 L76,38 C130,62 190,82 236,110 L230,176 Q120,184 0,184 Z"),
  continues: SHOULDERS,
  grain: 90,
  roundness: 30,
  seams: [both("M230,170 Q120,178 0,178")],
  stitches: [both("M230,170 Q120,178 0,178")],
};
