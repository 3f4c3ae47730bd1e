import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { CLIP_FILE, POSTERS, posterFile } from "@poshak/api/demo/demo-clip";
import { encode } from "@poshak/api/photos/renditions";
import sharp, { type OverlayOptions } from "sharp";
import { lookOf, WALL } from "./draw-product";
import { box, shape, steps } from "./shapes";
import { seedOf } from "./studio/noise";
import { setUpShot } from "./studio/set-up-shot";

const FRAME = { width: 1280, height: 720 };
const ON_THE_RAIL = [
  ["PJ-101", "Ivory"],
  ["SH-203", "Rust"],
  ["PJ-101", "Navy"],
  ["SH-202", "Sage"],
  ["KT-702", "Rust"],
  ["SH-201", "Sky Blue"],
] as const;
const SPACING = 320;
const LOOP_WIDTH = ON_THE_RAIL.length * SPACING;
/** Even, so that H.264 can copy each frame's colour exactly from the one before. */
const PIXELS_PER_FRAME = 2;

const CAMERA = { x: 0, y: 520, height: 1800 };
const SHOT_WIDTH = 576;
const RAIL_TOP = 110;

/** A slow walk along a clothes rail that ends where it began, and its first frame as posters. */
export async function drawClip(folder: string): Promise<void> {
  const rail = await drawRail();
  for (const poster of POSTERS) {
    const firstFrame = sharp(rail).extract({ left: 0, top: 0, ...FRAME });
    await encode(firstFrame.resize(poster.width), poster.format).toFile(
      join(folder, posterFile(poster)),
    );
  }
  const filters = [
    "scale=out_color_matrix=bt709,format=yuv420p",
    `loop=${LOOP_WIDTH / PIXELS_PER_FRAME - 1}:1`,
    `crop=${FRAME.width}:${FRAME.height}:n*${PIXELS_PER_FRAME}:0`,
  ];
  const options = [
    `-v error -y -f png_pipe -framerate 25 -i - -vf ${filters.join(",")}`,
    "-c:v libx264 -preset fast -crf 25 -g 1000 -movflags +faststart",
    "-colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1",
  ].flatMap((group) => group.split(" "));
  execFileSync("ffmpeg", [...options, join(folder, CLIP_FILE)], { input: rail });
}

/** One loop of the rail and a frame's width more, as a PNG. */
async function drawRail(): Promise<Buffer> {
  const shown = { width: LOOP_WIDTH + FRAME.width, height: FRAME.height };
  // Garments that are partly out of view hang in a margin, which is cut off afterwards.
  const margin = SHOT_WIDTH;
  const width = shown.width + 2 * margin;
  const garments: OverlayOptions[] = [];
  for (const [index, [sku, colour]] of ON_THE_RAIL.entries()) {
    const input = await hang(sku, colour);
    for (const centre of steps(index * SPACING, shown.width, LOOP_WIDTH)) {
      garments.push({ input, left: margin + centre - SHOT_WIDTH / 2, top: 0 });
    }
  }
  const wall = await sharp(Buffer.from(wallWithRail(width)))
    .composite(garments)
    .toBuffer();
  return sharp(wall)
    .extract({ left: margin, top: 0, ...shown })
    .removeAlpha()
    .png()
    .toBuffer();
}

function wallWithRail(width: number): string {
  const band = (from: number, to: number, colour: string): string =>
    shape(box(0, RAIL_TOP + from, width, RAIL_TOP + to), colour);
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${FRAME.height}">
    ${shape(box(0, 0, width, FRAME.height), WALL)}
    ${band(10, 22, "#3a2a1c08")}${band(12, 20, "#3a2a1c0a")}
    ${band(0, 8, "#7d6740")}${band(0, 6, "#a48a55")}${band(1, 3, "#d2bd8c")}</svg>`;
}

async function hang(sku: string, colour: string): Promise<Buffer> {
  const look = lookOf(sku);
  const inColour = await setUpShot({
    look,
    pieces: look.garment.pieces("front"),
    camera: CAMERA,
    width: SHOT_WIDTH * 2,
    seed: seedOf(sku + colour),
  });
  return (await inColour(colour)).resize(SHOT_WIDTH).png().toBuffer();
}
