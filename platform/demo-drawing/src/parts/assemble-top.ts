import type { Piece, Side } from "../garment";
import { both } from "../shapes";
import type { Collar } from "./collars";
import { ARMHOLE_SEAM, BACK_NECK, insideNeck, SHOULDER, torso } from "./torso";

interface Top {
  collar: Collar;
  sleeves: Piece[];
  /** The right half of the body's outline, from the underarm to the middle of the hem. */
  sideAndHem: string;
  length: number;
  hemStitch: string;
  body?: Partial<Piece>;
  /** Plackets, pockets and yokes: over the body and under the collar. */
  details: Piece[];
}

/** Shirts, panjabis, knits and jackets share their shoulders, and so their collars and sleeves. */
export function assembleTop(side: Side, top: Top): Piece[] {
  const neck = side === "front" ? top.collar.neckline : BACK_NECK;
  const shoulderSeam = side === "front" ? ["M84,62 C130,80 186,100 232,126"] : [];
  const lines = [ARMHOLE_SEAM, top.hemStitch, ...shoulderSeam].map(both);
  const body = torso(`${neck} ${SHOULDER} ${top.sideAndHem} Z`, top.length);
  return [
    ...insideNeck(side, top.collar.inside),
    ...top.sleeves,
    { ...body, seams: lines, stitches: lines, ...top.body },
    ...top.details,
    ...top.collar.pieces(side),
  ];
}
