import { PHOTO_ASPECT } from "poshak/shared/contracts/photos";
import type { Sharp } from "sharp";
import { loadSharp } from "./load-sharp";
import { encode, MASTER } from "./renditions";

const SAMPLE_SIDE = 48;
/** How far, of 255, a channel may stray along an edge that still counts as one colour. */
const PLAIN_TOLERANCE = 6;
/** Below this share of the picture kept, a crop would lose the garment. */
const LEAST_KEPT = 0.5;

type Colour = Record<"r" | "g" | "b", number>;

/**
 * Makes the master file: opaque, 4:5, never enlarged. A picture on a plain ground gains more
 * ground, so that no sleeve is cut off. One with a scene behind it is cropped about its centre.
 */
export async function framePhoto(image: Sharp): Promise<Buffer> {
  const sharp = await loadSharp();
  const { data, info } = await image
    .resize(MASTER.width, MASTER.width / PHOTO_ASPECT, { fit: "outside", withoutEnlargement: true })
    .flatten({ background: "#ffffff" })
    .toColourspace("srgb")
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  const pixels = sharp(data, { raw: { width, height, channels } });

  const narrowest = Math.min(width, height * PHOTO_ASPECT);
  const widest = Math.max(width, height * PHOTO_ASPECT);
  const edges = await edgeColour(pixels.clone(), width > height * PHOTO_ASPECT);
  const pad = edges.plain || narrowest / widest < LEAST_KEPT;
  const framedWidth = Math.max(1, Math.floor(Math.min(MASTER.width, pad ? widest : narrowest)));
  const framed = pixels.resize(framedWidth, Math.round(framedWidth / PHOTO_ASPECT), {
    fit: pad ? "contain" : "cover",
    background: edges.colour,
  });
  return encode(framed, MASTER.format).toBuffer();
}

/** The mean colour of the two edges that padding would touch, and whether they are all of it. */
async function edgeColour(
  image: Sharp,
  isWide: boolean,
): Promise<{ colour: Colour; plain: boolean }> {
  const sample = await image.resize(SAMPLE_SIDE, SAMPLE_SIDE, { fit: "fill" }).raw().toBuffer();
  const colour: Colour = { r: 0, g: 0, b: 0 };
  let plain = true;
  for (const [offset, channel] of (["r", "g", "b"] as const).entries()) {
    const values = edgeIndexes(isWide).map((index) => sample.readUint8(index * 3 + offset));
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    colour[channel] = Math.round(mean);
    plain &&= values.every((value) => Math.abs(value - mean) <= PLAIN_TOLERANCE);
  }
  return { colour, plain };
}

function edgeIndexes(topAndBottom: boolean): number[] {
  const steps = Array.from({ length: SAMPLE_SIDE }, (_, step) => step);
  return [0, SAMPLE_SIDE - 1].flatMap((edge) =>
    steps.map((step) => (topAndBottom ? edge * SAMPLE_SIDE + step : step * SAMPLE_SIDE + edge)),
  );
}
