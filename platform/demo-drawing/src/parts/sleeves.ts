import type { Fold, Ornament, Piece } from "../garment";
import { pair, place } from "../shapes";
import { button } from "./buttons";

const CAP = "M236,110 C280,132 298,200 314,290";
const INTO_BODY = "M238,111 C190,82 160,72 130,64 L130,330 L232,370 Z";

const ARM_FOLDS: Fold[] = [
  [256, 140, 276, 520, 13, 10, 4],
  [232, 340, 320, 500, 13, 6, -12],
  [236, 460, 370, 570, 13, 5, -10],
  [376, 530, 250, 660, 13, 5, 10],
  [318, 480, 338, 860, 12, 9, 8],
  [282, 600, 300, 850, 8, 7, -4],
];

const sleeve = (outline: string): Piece => ({
  outline,
  continues: INTO_BODY,
  grain: -10,
  roundness: 20,
  folds: ARM_FOLDS,
});

export function cuffedSleeves(): Piece[] {
  const arm = sleeve(`${CAP} C334,400 360,480 367,570 C372,650 384,720 366,762 L278,774
    C254,730 252,620 241,540 C232,470 215,400 200,340 L200,120 Z`);
  const edges = ["M276,774 L368,762", "M282,834 Q328,834 373,821"];
  const cuff: Piece = {
    outline:
      "M277,766 Q322,764 366,754 L373,824 Q372,829 366,830 Q330,841 290,841 Q284,841 283,835 Z",
    grain: 83,
    roundness: 8,
    seams: edges,
    stitches: edges,
    trim: button(351, 796, 6),
  };
  return [...pair({ ...arm, seams: ["M346,660 L350,760"] }), ...pair(cuff)];
}

/** A panjabi's: straight, and open at the wrist. `band` is drawn from the origin along the hem. */
export function openSleeves(band?: Ornament): Piece[] {
  const hem = "M262,812 Q325,812 388,794";
  return pair({
    ...sleeve(`${CAP} C334,400 358,480 367,570 C374,660 384,740 388,816 Q330,836 268,834
      C258,740 252,620 241,540 C232,470 215,400 200,340 L200,120 Z`),
    seams: [hem],
    stitches: [hem],
    print: band && ((dye) => place(band(dye), 256, 796, -8)),
  });
}

export const SHORT_SLEEVE_HEM = "M246,392 Q310,384 368,346";

export function shortSleeves(finish: Partial<Piece> = {}): Piece[] {
  return pair({
    ...sleeve(`M236,110 C282,132 304,190 326,248 C342,290 360,330 375,364 Q318,404 254,414
      L200,300 L200,120 Z`),
    grain: -21,
    folds: [
      [252, 140, 310, 520, 14, 11, 2],
      [232, 260, 272, 480, 9, 8, -4],
      [290, 190, 372, 450, 10, 5, -4],
    ],
    seams: [SHORT_SLEEVE_HEM],
    stitches: [SHORT_SLEEVE_HEM],
    ...finish,
  });
}
