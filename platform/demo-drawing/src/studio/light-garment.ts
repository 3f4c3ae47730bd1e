import type { Fabric, Piece } from "../garment";
import { pointsOf } from "../shapes";
import { Field } from "./field";
import { mix, noise } from "./noise";
import { type Surface, shapePiece } from "./shape-piece";
import type { Viewport } from "./viewport";

/** All that a view's colourways have in common, so that it is worked out once. */
export interface Lighting {
  view: Viewport;
  /** 1 where flat cloth faces the camera. */
  brightness: Field;
  /** The folds' height, by which patterns and edges are bent. */
  folds: Field;
  /** What the garment casts on the wall. */
  shadow: Field;
}

/** A large soft lamp, above and to the left. */
const LAMP = { x: -0.52, y: -0.4, z: 0.755 };
const LAMP_SHARE = 0.52;
const MARGIN = 45;

export async function lightGarment(
  pieces: Piece[],
  view: Viewport,
  fabric: Fabric,
  seed: number,
): Promise<Lighting> {
  const blank = (): Field => new Field(view.width, view.height);
  const [light, cover, folds] = [blank(), blank(), blank()];

  for (const [index, piece] of pieces.entries()) {
    const { part, left, top } = partAround(piece, view);
    if (part.width < 2 || part.height < 2) continue;
    const surface = await shapePiece(piece, part, fabric, seed + index * 101);
    const shadowAt = castBy(surface, (piece.lift ?? 2) * view.scale, view.scale);
    for (let y = 0; y < part.height; y++) {
      for (let x = 0; x < part.width; x++) {
        const share = surface.cover.at(x, y);
        const [column, row] = [left + x, top + y];
        const behind = share < 1 ? light.at(column, row) * (1 - shadowAt(x, y)) : 0;
        const own = share && litAt(surface, x, y, view.scale) * (1 - (piece.dimmed ?? 0));
        light.set(column, row, mix(behind, own, share));
        cover.set(column, row, mix(cover.at(column, row), 1, share));
        folds.set(column, row, mix(folds.at(column, row), surface.folds.at(x, y), share));
      }
    }
  }

  const brightness = blank().fill((x, y) => {
    if (cover.at(x, y) < 0.01) return 1;
    const lit = 1 + (light.at(x, y) / cover.at(x, y) - 1) * fabric.sheen;
    return lit * (1 + yarnAt(x / view.scale, y / view.scale) * fabric.slub);
  });
  return { view, brightness, folds: folds.blurred(4 * view.scale), shadow: onWall(cover, view) };
}

/** The pixels that a piece and its shadow can touch. */
function partAround(piece: Piece, view: Viewport): { part: Viewport; left: number; top: number } {
  const points = pointsOf(piece.outline);
  const span = (values: number[], origin: number, size: number): [number, number] => [
    Math.max(0, Math.floor((Math.min(...values) - MARGIN - origin) * view.scale)),
    Math.min(size, Math.ceil((Math.max(...values) + MARGIN - origin) * view.scale)),
  ];
  const [left, right] = span(
    points.map(({ x }) => x),
    view.left,
    view.width,
  );
  const [top, bottom] = span(
    points.map(({ y }) => y),
    view.top,
    view.height,
  );
  const corner = { left: view.left + left / view.scale, top: view.top + top / view.scale };
  return { part: { ...view, ...corner, width: right - left, height: bottom - top }, left, top };
}

function litAt({ heights, folds }: Surface, x: number, y: number, scale: number): number {
  const slopeX = ((heights.at(x + 1, y) - heights.at(x - 1, y)) * scale) / 2;
  const slopeY = ((heights.at(x, y + 1) - heights.at(x, y - 1)) * scale) / 2;
  const length = Math.sqrt(slopeX * slopeX + slopeY * slopeY + 1);
  const facing = Math.max(0, LAMP.z - slopeX * LAMP.x - slopeY * LAMP.y) / length / LAMP.z;
  const ambient = (0.5 + 0.44 / length) * (1 + folds.at(x, y) * 0.011);
  return mix(ambient, facing, LAMP_SHARE);
}

/** A thin line of contact all round a piece, and a soft shadow away from the lamp. */
function castBy(surface: Surface, lift: number, scale: number): (x: number, y: number) => number {
  const contact = surface.cover.blurred(1.2 * scale);
  const soft = surface.cover.blurred(lift);
  const [dx, dy] = [Math.round(lift * 0.35), Math.round(lift * 0.7)];
  return (x, y) => {
    const isApart = 1 - surface.extent.at(x, y) + surface.cover.at(x, y);
    return contact.at(x, y) * 0.36 + soft.at(x - dx, y - dy) * 0.36 * isApart;
  };
}

function onWall(cover: Field, { width, height, scale }: Viewport): Field {
  const near = cover.blurred(5 * scale);
  const far = cover.blurred(21 * scale);
  const offset = Math.round(6 * scale);
  return new Field(width, height).fill(
    (x, y) => near.at(x - offset, y - offset) * 0.12 + far.at(x - offset * 4, y - offset * 4) * 0.2,
  );
}

/** Uneven threads in both directions. */
function yarnAt(x: number, y: number): number {
  return (noise(x / 1.1, y / 13, 1) + noise(x / 11, y / 1.1, 2)) * 0.02;
}
