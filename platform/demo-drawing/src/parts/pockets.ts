import type { Piece } from "../garment";
import { box } from "../shapes";
import { button } from "./buttons";

/** A shape with a shallow point at the bottom. */
function shield(left: number, top: number, right: number, bottom: number): string {
  const middle = (left + right) / 2;
  return `M${left},${top} L${right},${top} L${right},${bottom - 16} L${middle},${bottom}
    L${left},${bottom - 16} Z`;
}

export function patchPocket(left: number, top: number, width: number, height: number): Piece {
  const [right, bottom] = [left + width, top + height];
  const lines = [
    shield(left + 4, top - 4, right - 4, bottom - 4),
    `M${left},${top + 24} L${right},${top + 24}`,
  ];
  return { outline: shield(left, top, right, bottom), lift: 1.5, seams: lines, stitches: lines };
}

export function pocketFlap(left: number, top: number, width: number): Piece {
  const [right, bottom] = [left + width, top + 56];
  return {
    outline: shield(left, top, right, bottom),
    lift: 4,
    stitches: [4, 9].map((inset) => shield(left + inset, top - 4, right - inset, bottom - inset)),
    trim: button(left + width / 2, top + 31, 9),
  };
}

export function weltPocket(left: number, top: number, width: number): Piece {
  return { outline: box(left, top, left + width, top + 17), grain: 90, lift: 2 };
}

export function placket(top: number, bottom: number, halfWidth = 17): Piece {
  const lines = [box(4 - halfWidth, top - 9, halfWidth - 4, bottom - 4)];
  return {
    outline: box(-halfWidth, top, halfWidth, bottom),
    lift: 1.5,
    seams: lines,
    stitches: lines,
  };
}
