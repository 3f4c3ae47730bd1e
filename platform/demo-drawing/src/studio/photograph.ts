import sharp, { type Sharp } from "sharp";
import type { Lighting } from "./light-garment";
import { mix } from "./noise";
import { rasterise } from "./viewport";

const SHADOW = [58, 42, 28];
/** Even black cloth reflects a little, or its folds could not be seen. */
const SURFACE_GLOW = 42;
/** How far, in units, a fold one unit high moves the pattern on it. */
const BEND = { x: 0.38, y: -0.5 };

/** Flat colours, bent over the folds and lit, with their shadow, on a transparent ground. */
export async function photograph(markup: string, lighting: Lighting): Promise<Sharp> {
  const { view, brightness, folds, shadow } = lighting;
  const { width, height, scale } = view;
  const paint = await rasterise(markup, view);
  const picture = new Uint8ClampedArray(width * height * 4);
  const sum = new Float64Array(4);

  function addSample(x: number, y: number, weight: number): void {
    const column = Math.min(Math.max(x, 0), width - 1);
    const start = (Math.min(Math.max(y, 0), height - 1) * width + column) * 4;
    const alpha = ((paint[start + 3] as number) / 255) * weight;
    if (alpha === 0) return;
    const light = brightness.at(x, y);
    for (let channel = 0; channel < 3; channel++) {
      (sum[channel] as number) += lit(paint[start + channel] as number, light) * alpha;
    }
    (sum[3] as number) += alpha;
  }

  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const fromX = x + folds.at(x, y) * BEND.x * scale;
      const fromY = y + folds.at(x, y) * BEND.y * scale;
      const left = Math.floor(fromX);
      const top = Math.floor(fromY);
      const across = fromX - left;
      const down = fromY - top;
      sum.fill(0);
      addSample(left, top, (1 - across) * (1 - down));
      addSample(left + 1, top, across * (1 - down));
      addSample(left, top + 1, (1 - across) * down);
      addSample(left + 1, top + 1, across * down);

      const cloth = sum[3] as number;
      const wall = shadow.at(x, y) * (1 - cloth);
      const start = (y * width + x) * 4;
      for (let channel = 0; channel < 3; channel++) {
        const colour = (sum[channel] as number) + (SHADOW[channel] as number) * wall;
        picture[start + channel] = colour / (cloth + wall);
      }
      picture[start + 3] = (cloth + wall) * 255;
    }
  }
  return sharp(picture, { raw: { width, height, channels: 4 } });
}

/** Pale cloth scatters light into its own shadows, and has little room left for highlights. */
function lit(value: number, light: number): number {
  const response = mix(1, 0.62, (value / 255) ** 2);
  return value + (value + SURFACE_GLOW) * (light - 1) * response;
}
