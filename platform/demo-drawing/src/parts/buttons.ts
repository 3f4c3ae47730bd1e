import type { Ornament } from "../garment";
import { dot, place, repeat } from "../shapes";

export function button(x: number, y: number, radius = 7): Ornament {
  return ({ button: colour }) => {
    const holes = repeat([0, 90, 180, 270], (angle) =>
      place(dot(1.9, 1.9, 1, "#0007"), 0, 0, angle),
    );
    const face = dot(0, 0, 10, colour) + dot(0, 0, 7.4, "#0002") + dot(0.6, 0.8, 6.8, colour);
    const glint = `<path d="M-8,-3 A8.5,8.5 0 0 1 1,-8.5" fill="none" stroke="#fff7" stroke-width="1.4"/>`;
    const shadow = dot(1, 2, 11.4, "#0002") + dot(0.6, 1.2, 10.5, "#0004");
    return place(shadow + face + glint + holes, x, y, 0, radius / 10);
  };
}

/** Buttons down the centre line. */
export function buttonRow(heights: number[], radius?: number): Ornament {
  return (dye) => repeat(heights, (y) => button(0, y, radius)(dye));
}
