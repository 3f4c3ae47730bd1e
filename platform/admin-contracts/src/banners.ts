import * as z from "zod/mini";
import { FRAME } from "./photo-crop";

export const VIDEOS_PATH = "/api/v1/admin/videos";
export const MAX_VIDEO_MB = 20;
export const MAX_VIDEO_BYTES: number = MAX_VIDEO_MB * 2 ** 20;
export const VIDEO_TOO_LARGE: string = `A video can be at most ${MAX_VIDEO_MB} MB. Trim it to a few seconds, or save it at a lower quality.`;

/** A banner is a picture in its own shape. Its id ends with its size, as in `ab12-2000x857`. */
export function isBannerId(id: string): boolean {
  return /-\d+x\d+$/.test(id);
}

const [offset, length] = [z.int().check(z.gte(0)), z.int().check(z.gte(1))];

/** A rectangle, in thousandths of the picture's width and of its height. */
export const cutSchema = z
  .object({ left: offset, top: offset, width: length, height: length })
  .check(
    z.refine(
      ({ left, top, width, height }) => Math.max(left + width, top + height) <= FRAME,
      `Keep the cut inside the picture, which is ${FRAME} by ${FRAME}`,
    ),
  );
export type Cut = z.infer<typeof cutSchema>;
