import { PHOTO_ASPECT } from "poshak/shared/contracts/photos";
import sharp from "sharp";
import type { Camera } from "../garment";

/** A rectangle of pixels, whose corner is at `left, top` in a garment's units. */
export interface Viewport {
  left: number;
  top: number;
  width: number;
  height: number;
  /** Pixels to a unit. */
  scale: number;
}

export function viewportOf(camera: Camera, width: number): Viewport {
  return {
    left: camera.x - (camera.height * PHOTO_ASPECT) / 2,
    top: camera.y - camera.height / 2,
    width,
    height: width / PHOTO_ASPECT,
    scale: width / PHOTO_ASPECT / camera.height,
  };
}

/** SVG markup as RGBA pixels. */
export function rasterise(markup: string, view: Viewport): Promise<Buffer> {
  const { left, top, width, height, scale } = view;
  const size = `width="${width}" height="${height}"`;
  const viewBox = `viewBox="${left} ${top} ${width / scale} ${height / scale}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size} ${viewBox}>${markup}</svg>`;
  return sharp(Buffer.from(svg)).ensureAlpha().raw().toBuffer();
}
