import type { Ornament, Weave } from "../garment";
import { dot, line, place, repeat, shape, steps } from "../shapes";
import { flower } from "./motifs";
import { halfDrop } from "./weaves";

const INK = "#3a2f35";
const YOLK = "#ffc93c";

const star = (colour: string): string =>
  shape("M0,-12 L4,-4 L12,-4 L6,2 L8,11 L0,6 L-8,11 L-6,2 L-12,-4 L-4,-4 Z", colour);

const duck = (colour: string): string =>
  shape("M13,-13 L24,-9 L13,-6 Z", "#f2762e") +
  shape("M-20,-4 Q-8,2 4,-4 Q18,-2 16,8 Q12,17 -2,17 Q-20,16 -20,-4 Z", colour) +
  dot(7, -10, 9, colour) +
  dot(10, -12, 1.4, INK);

export const polkaDots: Weave = halfDrop((colour) => dot(0, 0, 11, colour), 80, 1);
export const stars: Weave = halfDrop(star, 104, 1.4);
export const ducks: Weave = halfDrop(duck, 150, 1.5);
export const daisies: Weave = halfDrop((colour) => flower(colour) + dot(0, 0, 3.4, YOLK), 120, 1.9);

export const tigerCub: Ornament = () => {
  const fur = "#f58a33";
  const side = (way: number): string =>
    dot(74 * way, -72, 32, fur) + dot(74 * way, -72, 16, "#ffd9c0");
  const marks = (way: number): string =>
    dot(38 * way, -4, 9, INK) +
    dot(20 * way, 44, 30, "#fff6e8") +
    line(`M${102 * way},-8 L${72 * way},0 M${100 * way},24 L${74 * way},22`, INK, 8);
  const brow = line("M0,-102 L0,-56 M-30,-97 L-24,-68 M30,-97 L24,-68", INK, 9);
  const nose =
    shape("M-15,18 L15,18 L0,38 Z", INK) + line("M-22,50 Q0,62 0,36 Q0,62 22,50", INK, 4);
  const face = repeat([-1, 1], side) + dot(0, 0, 104, fur) + repeat([-1, 1], marks);
  return place(face + brow + nose, 0, 370, 0, 1.1);
};

export const rainbow: Ornament = () =>
  repeat(steps(0, 3, 1), (band) => {
    const radius = 140 - band * 27;
    const colour = ["#ee6352", YOLK, "#59b88d", "#4f9bd9"][band] as string;
    return line(`M${-radius},420 A${radius},${radius} 0 0 1 ${radius},420`, colour, 22);
  });
