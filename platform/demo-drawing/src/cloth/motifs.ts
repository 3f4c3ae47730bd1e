import { box, dot, line, place, repeat, shape, steps } from "../shapes";

/** Motifs are centred on the origin, or grow upwards from it. */
export function leaf(colour: string): string {
  return shape("M0,0 C-5,-5 -4.5,-13 0,-19 C4.5,-13 5,-5 0,0 Z", colour);
}

export function flower(colour: string): string {
  const petals = repeat(steps(0, 315, 45), (angle) =>
    place(place(leaf(colour), 0, -3.4, 0, 0.5), 0, 0, angle),
  );
  return petals + dot(0, 0, 2, colour);
}

/** The bud of a wood-block print. */
export function buta(colour: string): string {
  const petals = repeat([-52, 0, 52], (angle) => place(leaf(colour), 0, -2, angle, 0.66));
  const leaves = repeat([-62, 62], (angle) => place(leaf(colour), 0, 11, angle, 0.5));
  const pollen = dot(-6.5, -14, 1.3, colour) + dot(6.5, -14, 1.3, colour);
  return petals + leaves + pollen + line("M0,-1 L0,15", colour, 1.2);
}

export function sprig(colour: string): string {
  const leaves = repeat(steps(0, 3, 1), (index) =>
    repeat([-52, 52], (angle) => place(leaf(colour), 0, 18 - index * 12, angle, 1 - index * 0.1)),
  );
  return line("M0,32 L0,-22", colour, 1.4) + leaves + place(leaf(colour), 0, -21, 0, 0.8);
}

/** The lower right quarter of a flower, thread by thread, as a jamdani weaver counts it. */
const JAMDANI_QUARTER = [
  "#.####.#",
  ".#..#...",
  "#.##....",
  "#.###...",
  "##.##...",
  "#.......",
  "........",
  "#.......",
];

export function jamdani(colour: string): string {
  const cells = steps(-7, 7, 1).flatMap((row) =>
    steps(-7, 7, 1)
      .filter((column) => JAMDANI_QUARTER[Math.abs(row)]?.[Math.abs(column)] === "#")
      .map((column) => box(column * 2 - 1, row * 2 - 1, column * 2 + 1, row * 2 + 1)),
  );
  return shape(cells.join(" "), colour);
}

/** A winding stem with leaves and flowers, running right from the origin. */
export function vine(length: number, colour: string): string {
  return repeat(steps(0, length - 30, 30), (x, index) => {
    const side = index % 2 ? 1 : -1;
    return (
      line(`M${x},0 Q${x + 15},${side * 13} ${x + 30},0`, colour, 1.4) +
      place(flower(colour), x + 15, -side * 5, 0, 0.62) +
      place(leaf(colour), x + 1, side, 90 + side * 62, 0.66) +
      place(leaf(colour), x + 20, side * 6, 90 + side * 28, 0.5)
    );
  });
}

/** Embroidery stands off the cloth, so it is drawn over its own shadow. */
export function embroidered(draw: (colour: string) => string, colour: string): string {
  return place(draw("rgba(0,0,0,0.3)"), 0.6, 1) + draw(colour);
}
