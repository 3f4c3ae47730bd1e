import type { Weave } from "../garment";
import { box, dot, line, place, repeat, shape } from "../shapes";
import { buta, jamdani, sprig } from "./motifs";

export function stripes(stripe: number, gap: number): Weave {
  const tile: Weave["tile"] = ({ accent }) => shape(box(stripe, 0, stripe + gap, 40), accent);
  return { width: stripe + gap, height: 40, tile };
}

/** Stripes that run across. */
export function hoops(hoop: number, gap: number): Weave {
  const tile: Weave["tile"] = ({ accent }) => shape(box(0, hoop, 40, hoop + gap), accent);
  return { width: 40, height: hoop + gap, tile };
}

export const gingham: Weave = {
  width: 22,
  height: 22,
  tile: ({ accent }) =>
    shape(box(0, 0, 11, 22), accent, 0.7) + shape(box(0, 0, 22, 11), accent, 0.7),
};

export const plaid: Weave = {
  width: 96,
  height: 96,
  tile: ({ accent }) => {
    const crossing = (from: number, to: number, colour: string, opacity: number): string =>
      shape(box(from, 0, to, 96), colour, opacity) + shape(box(0, from, 96, to), colour, opacity);
    return (
      crossing(0, 36, "#161b26", 0.5) +
      crossing(41, 45, "#161b26", 0.4) +
      crossing(87, 91, "#161b26", 0.4) +
      crossing(63, 69, accent, 0.5) +
      crossing(17, 19, accent, 0.45)
    );
  },
};

/** A motif in offset rows. */
export function halfDrop(motif: (colour: string) => string, size: number, scale: number): Weave {
  return {
    width: size,
    height: size * 1.25,
    tile: ({ accent }) =>
      place(motif(accent), size * 0.25, size * 0.31, 0, scale) +
      place(motif(accent), size * 0.75, size * 0.94, 0, scale),
  };
}

export const blockPrint = halfDrop(buta, 72, 0.95);
export const smallJamdani = halfDrop(jamdani, 88, 0.72);
export const largeJamdani = halfDrop(jamdani, 104, 1.15);
export const buds = halfDrop(buta, 104, 0.8);
export const pinDots = halfDrop((colour) => dot(0, 0, 1.5, colour), 24, 1);

export const leafPrint: Weave = {
  width: 170,
  height: 170,
  tile: ({ accent }) =>
    place(sprig(accent), 42, 44, 28, 1.1) +
    place(sprig(accent), 128, 62, -140, 0.95) +
    place(sprig(accent), 52, 128, -70, 1) +
    place(sprig(accent), 134, 138, 52, 0.8),
};

export const kantha: Weave = {
  width: 36,
  height: 20,
  tile: ({ accent }) =>
    repeat([9, 27], (x, index) =>
      line(`M${x},${index * 10} L${x},${index * 10 + 10}`, accent, 1.8),
    ),
};
