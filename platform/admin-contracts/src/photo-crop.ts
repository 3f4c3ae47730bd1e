import * as z from "zod/mini";

/** A crop is measured in thousandths of the whole photo's 4:5 frame, so it is 4:5 itself. */
export const FRAME = 1000;
export const SMALLEST_CROP = 200;

const offset = z.int().check(z.gte(0));

export const cropSchema = z
  .object({ left: offset, top: offset, size: z.int().check(z.gte(SMALLEST_CROP)) })
  .check(
    z.refine(
      ({ left, top, size }) => Math.max(left, top) + size <= FRAME,
      `Keep the crop inside the frame, which is ${FRAME} by ${FRAME}`,
    ),
  );
export type Crop = z.infer<typeof cropSchema>;

export const WHOLE: Crop = { left: 0, top: 0, size: FRAME };

export const framingSchema = z.object({
  /** The photo with nothing cropped. */
  wholeUrl: z.string(),
  crop: cropSchema,
  /** The size of the largest crop that shows no margin. */
  fillSize: z.int(),
  /** Without one, the whole photo is the 4:5 picture that was stored. */
  hasOriginal: z.boolean(),
});
export type Framing = z.infer<typeof framingSchema>;

export const storedPhotoSchema = z.object({ url: z.string() });

/** The id in the address of one of this shop's photos. A link to another site has none. */
export function photoIdIn(url: string): string | undefined {
  return /^\/photos\/([a-z0-9-]+)\/750\.webp$/.exec(url)?.[1];
}
