import type { Fabric, Piece } from "../garment";
import { line, shape } from "../shapes";
import { drape } from "./drape";
import { Field } from "./field";
import { noise } from "./noise";
import { rasterise, type Viewport } from "./viewport";

/** A piece as a surface. */
export interface Surface {
  /** 1 within the outline. */
  cover: Field;
  /** 1 within the outline and where the surface continues. */
  extent: Field;
  folds: Field;
  /** The folds, the rounded edges and the seams together. */
  heights: Field;
}

export async function shapePiece(
  piece: Piece,
  view: Viewport,
  fabric: Fabric,
  seed: number,
): Promise<Surface> {
  const { width, height, scale } = view;
  const pixels = await rasterise(masksOf(piece), view);
  const channel = (offset: number): Field =>
    new Field(width, height).fill((x, y) => (pixels[(y * width + x) * 4 + offset] as number) / 255);
  const cover = channel(0);
  const extent = channel(1);
  const seams = channel(2);

  const roundness = piece.roundness ?? 1.6;
  const body = extent.blurred(roundness * scale);
  const rim = extent.blurred((roundness / 4) * scale);
  const groove = seams.blurred(1.3 * scale);
  const nearSeam = piece.seams ? seams.blurred(6 * scale) : seams;
  const isSolid = piece.fill?.startsWith("#");
  const folds = drape(piece.folds ?? [], view, isSolid ? 0 : fabric.crease, seed);

  const heights = new Field(width, height).fill((x, y) => {
    const rounded = roundness * (body.at(x, y) * 1.3 + rim.at(x, y) * 0.2);
    const near = nearSeam.at(x, y);
    const pucker = near > 0.002 ? near * noise(x / scale / 9, y / scale / 8, seed) : 0;
    return rounded + folds.at(x, y) - groove.at(x, y) * 1.7 + pucker * 5 * fabric.crease;
  });
  return { cover, extent, folds, heights };
}

/** Three masks in one picture: the outline in red, the extent in green and the seams in blue. */
function masksOf({ outline, continues = "", seams = [] }: Piece): string {
  return `<clipPath id="outline"><path d="${outline}"/></clipPath>
    ${shape("M-9999,-9999 H9999 V9999 H-9999 Z", "#000")}
    ${shape(continues, "#0f0")}${line(continues, "#0f0", 2)}${shape(outline, "#ff0")}
    <g clip-path="url(#outline)">${line(seams.join(" "), "#fff", 2)}</g>`;
}
