import type { OverlayOptions, Region, Sharp } from "sharp";
import type { Layout } from "./lay-out-crop";
import { loadSharp } from "./load-sharp";
import { encode, MASTER } from "./renditions";

/** A margin blends at least this many colours of the edge beside it: a wall's, a floor's. */
const FEWEST_COLOURS = 6;

/** Makes the master file, which is opaque. Its margins carry on the colours of the picture's edge. */
export async function framePhoto(image: Sharp, layout: Layout): Promise<Buffer> {
  const { frame, from, to } = layout;
  const { autoOrient: upright } = await image.metadata();
  // A JPEG that is taken whole can be shrunk as it is read, which is much quicker.
  const isWhole = from.width === upright.width && from.height === upright.height;
  const shown = (isWhole ? image : image.extract(from))
    .resize(to.width, to.height, { fit: "fill" })
    .flatten({ background: "#ffffff" })
    .toColourspace("srgb");
  const picture = await settled(shown);

  const [right, bottom] = [to.left + to.width, to.top + to.height];
  const column = { top: 0, width: 1, height: to.height };
  const row = { left: 0, width: to.width, height: 1 };
  const margins: [edge: Region, margin: Region][] = [
    [
      { ...column, left: 0 },
      { ...to, left: 0, width: to.left },
    ],
    [
      { ...column, left: to.width - 1 },
      { ...to, left: right, width: frame.width - right },
    ],
    [
      { ...row, top: 0 },
      { ...to, top: 0, height: to.top },
    ],
    [
      { ...row, top: to.height - 1 },
      { ...to, top: bottom, height: frame.height - bottom },
    ],
  ];
  const fills = margins
    .filter(([, { width, height }]) => width > 0 && height > 0)
    .map(([edge, margin]) => fillMargin(picture.clone().extract(edge), edge, margin));

  const sides = {
    left: to.left,
    top: to.top,
    right: frame.width - right,
    bottom: frame.height - bottom,
  };
  const framed = picture.extend({ ...sides, extendWith: "copy" });
  const filled = await settled(framed.composite(await Promise.all(fills)));
  return encode(filled.removeAlpha(), MASTER.format).toBuffer();
}

async function fillMargin(strip: Sharp, edge: Region, margin: Region): Promise<OverlayOptions> {
  // A thin margin follows its edge closely. A wide one that did so would show streaks.
  const slimness = Math.max(margin.width / margin.height, margin.height / margin.width);
  const count = Math.max(FEWEST_COLOURS, Math.round(slimness * 2));
  const [across, down] = [edge.width, edge.height].map((side) => Math.min(side, count));
  const colours = await settled(strip.resize(across, down, { fit: "fill", kernel: "linear" }));
  const { data, info } = await colours
    .resize(margin.width, margin.height, { fit: "fill" })
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  return { input: data, raw: { width, height, channels }, left: margin.left, top: margin.top };
}

/** Carries out the steps so far, because sharp does each kind of step once, in its own order. */
async function settled(image: Sharp): Promise<Sharp> {
  const sharp = await loadSharp();
  const { data, info } = await image.raw().toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  return sharp(data, { raw: { width, height, channels } });
}
