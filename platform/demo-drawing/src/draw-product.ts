import type { View } from "@poshak/api/demo/demo-photos";
import type { Sharp } from "sharp";
import { type Look, looks } from "./looks";
import { hook, peg } from "./parts/hangers";
import { seedOf } from "./studio/noise";
import { setUpShot } from "./studio/set-up-shot";

export const WALL = "#e6dfd4";

export function lookOf(sku: string): Look {
  const look = looks[sku];
  if (!look) throw new Error(`There is no look for the product ${sku}.`);
  return look;
}

/** One view of a product against the studio wall, as a function of its colour. */
export async function drawProduct(
  sku: string,
  view: View,
  width: number,
): Promise<(colour: string) => Promise<Sharp>> {
  const look = lookOf(sku);
  const side = view === "back" ? "back" : "front";
  const pieces = look.garment.pieces(side);
  const inColour = await setUpShot({
    look,
    pieces: pieces.includes(hook) ? [peg, ...pieces] : pieces,
    camera: view === "detail" ? look.garment.detail : look.garment.whole,
    width,
    seed: seedOf(sku + side),
  });
  return async (colour) => (await inColour(colour)).flatten({ background: WALL });
}
