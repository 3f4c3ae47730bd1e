import { loadSharp } from "./load-sharp";

const SIDE = 180;
const MARGIN = 18;

/** A home screen's icon. It is opaque, since iOS paints black whatever is clear. */
export async function drawTouchIcon(picture: Buffer, background: string): Promise<Buffer> {
  const sharp = await loadSharp();
  const inner = SIDE - 2 * MARGIN;
  return sharp(picture)
    .flatten({ background })
    .resize(inner, inner, { fit: "contain", background })
    .extend({ top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN, background })
    .png()
    .toBuffer();
}
