import type { Dye } from "../garment";
import { box, dot, line, place, repeat, shape, steps } from "../shapes";
import { flower, jamdani, vine } from "./motifs";

/** A band that runs right from the origin, about 70 units deep, with its outer edge at y = 0. */
export type Border = (length: number, dye: Dye) => string;

const rule = (length: number, y: number, colour: string, width: number): string =>
  line(`M0,${y} L${length},${y}`, colour, width);

const teeth = (length: number, y: number, size: number, colour: string): string =>
  repeat(steps(0, length, size), (x) =>
    shape(`M${x},${y} L${x + size / 2},${y - size} L${x + size},${y} Z`, colour),
  );

export const jamdaniBorder: Border = (length, { accent }) =>
  rule(length, -4, accent, 8) +
  rule(length, -12, accent, 2) +
  repeat(steps(0, length, 48), (x) => place(jamdani(accent), x, -38, 0, 1.45)) +
  rule(length, -64, accent, 3) +
  teeth(length, -68, 10, accent);

export const templeBorder: Border = (length, { accent }) =>
  shape(box(0, -52, length, 6), accent) +
  teeth(length, -51, 24, accent) +
  repeat([-9, -43], (y) => rule(length, y, "#d9b566", 2.5)) +
  repeat(steps(0, length, 24), (x) => place(flower("#d9b566"), x + 12, -26, 0, 0.75));

export const brocadeBorder: Border = (length, { cloth, accent }) =>
  shape(box(0, -66, length, 6), accent) +
  repeat([-8, -58], (y) => rule(length, y, cloth, 1.6)) +
  place(vine(length / 1.4 + 30, cloth), 0, -33, 0, 1.4) +
  repeat(steps(0, length, 11), (x) => dot(x, -73, 2.8, accent));

export const printedBorder: Border = (length, { cloth, accent }) =>
  shape(box(0, -68, length, 20), cloth) +
  rule(length, -10, accent, 5) +
  place(vine(length + 30, accent), 0, -34) +
  rule(length, -56, accent, 2) +
  teeth(length, -59, 8, accent);
