import type { Fold, Ornament, Piece } from "./garment";

const POINT = /(-?[\d.]+),(-?[\d.]+)/g;

export function pointsOf(path: string): { x: number; y: number }[] {
  return [...path.matchAll(POINT)].map(([, x, y]) => ({ x: Number(x), y: Number(y) }));
}

function mirror(path: string): string {
  return path.replace(POINT, (_, x: string, y: string) => `${-Number(x)},${y}`);
}

/** The right half of a shape, and its reflection. */
export function both(half: string): string {
  return `${half} ${mirror(half)}`;
}

function mirrorFold([fromX, fromY, toX, toY, width, depth, bend]: Fold): Fold {
  return [-fromX, fromY, -toX, toY, width, depth, -bend];
}

export function bothFolds(folds: Fold[]): Fold[] {
  return [...folds, ...folds.map(mirrorFold)];
}

export function flipped(markup: string): string {
  return `<g transform="scale(-1 1)">${markup}</g>`;
}

/** A piece on the right, and its twin on the left. */
export function pair(piece: Piece): Piece[] {
  const flip = (ornament?: Ornament): Ornament | undefined =>
    ornament && ((dye) => flipped(ornament(dye)));
  const twin: Piece = {
    ...piece,
    outline: mirror(piece.outline),
    grain: -(piece.grain ?? 0),
    continues: piece.continues && mirror(piece.continues),
    folds: piece.folds?.map(mirrorFold),
    seams: piece.seams?.map(mirror),
    stitches: piece.stitches?.map(mirror),
    print: flip(piece.print),
    trim: flip(piece.trim),
  };
  return [piece, twin];
}

export function box(left: number, top: number, right: number, bottom: number): string {
  return `M${left},${top} L${right},${top} L${right},${bottom} L${left},${bottom} Z`;
}

/** Evenly spaced values from `first` up to `last`. */
export function steps(first: number, last: number, step: number): number[] {
  const length = Math.floor((last - first) / step + 1e-6) + 1;
  return Array.from({ length }, (_, index) => first + index * step);
}

export function repeat(values: number[], draw: (value: number, index: number) => string): string {
  return values.map(draw).join("");
}

export function place(markup: string, x: number, y: number, angle = 0, scale = 1): string {
  return `<g transform="translate(${x} ${y}) rotate(${angle}) scale(${scale})">${markup}</g>`;
}

export function shape(path: string, colour: string, opacity = 1): string {
  return `<path d="${path}" fill="${colour}" fill-opacity="${opacity}"/>`;
}

export function line(path: string, colour: string, width: number, dashes = "none"): string {
  const stroke = `stroke="${colour}" stroke-width="${width}" stroke-dasharray="${dashes}"`;
  return `<path d="${path}" fill="none" ${stroke} stroke-linejoin="round"/>`;
}

export function dot(x: number, y: number, radius: number, colour: string): string {
  return `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;
}
