export type Box = Pick<DOMRect, "top" | "right" | "bottom" | "left">;

export interface Placing {
  /** Where it is, seen from what it keeps clear of. It hangs `above` when nothing is in its way. */
  side: "above" | "beside" | "below";
  top: number;
  left: number;
  maxHeight: number;
}

const GAP = 8;
/** Enough for the heading, a line and the buttons. */
const ROOMY = 310;

/** Fits a dropdown into `space`, the most that it could take, so that it leaves `clear` in view. */
export function placeDropdown(space: Box, clear: Box | undefined): Placing {
  const { top, left, right, bottom } = space;
  const whole: Placing = { side: "above", top, left, maxHeight: bottom - top };
  if (!clear || !overlap(space, clear)) return whole;

  const above: Placing = { ...whole, maxHeight: clear.top - GAP - top };
  if (above.maxHeight >= ROOMY) return above;
  const besideLeft = clear.left - GAP - (right - left);
  if (besideLeft >= 0) return { ...whole, side: "beside", left: besideLeft };
  const under = clear.bottom + GAP;
  const below: Placing = { side: "below", top: under, left, maxHeight: bottom - under };
  return below.maxHeight > above.maxHeight ? below : above;
}

function overlap(a: Box, b: Box): boolean {
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}
