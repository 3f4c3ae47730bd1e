import { MAX_PHOTO_BYTES, MAX_PHOTO_PIXELS } from "poshak/shared/contracts/photos";
import type { Sharp } from "sharp";
import { Refusal } from "../kernel/refusal";
import type { Size } from "./lay-out-crop";
import { loadSharp } from "./load-sharp";

const FORMATS = ["jpeg", "png", "webp", "heif", "gif", "tiff"];

/**
 * Checks a file by its header alone, then hands it to `convert`, upright. What sharp writes from
 * it is sRGB with no metadata, so location data is gone. A file that cannot be used is a `Refusal`.
 */
export async function readImage<Result>(
  bytes: Uint8Array,
  convert: (image: Sharp, size: Size) => Promise<Result>,
): Promise<Result> {
  if (bytes.length > MAX_PHOTO_BYTES) throw tooManyBytes();
  if (bytes.length === 0) throw unreadable("The file is empty.");

  const sharp = await loadSharp();
  // Many phones write JPEGs that raise harmless warnings.
  const image = sharp(bytes, { autoOrient: true, failOn: "error", limitInputPixels: false });
  const header = await image.metadata().catch(() => undefined);
  if (!header || !FORMATS.includes(header.format)) {
    throw unreadable("The file is not a JPEG, PNG, WebP, AVIF, GIF or TIFF picture.");
  }
  if (header.compression === "hevc") {
    throw unreadable("HEIC photos cannot be read. Save the photo as a JPEG and try again.");
  }
  const size = `The picture is ${header.width} × ${header.height} pixels.`;
  if (header.width * header.height > MAX_PHOTO_PIXELS) {
    throw tooLarge(`${size} The limit is ${MAX_PHOTO_PIXELS / 1e6} megapixels.`);
  }
  return convert(image, header.autoOrient).catch((error) => {
    if (error instanceof Refusal) throw error;
    throw unreadable("The picture is damaged or incomplete.");
  });
}

export function tooManyBytes(): Refusal {
  return tooLarge(`The file is larger than the limit of ${MAX_PHOTO_BYTES / 2 ** 20} MB.`);
}

function tooLarge(message: string): Refusal {
  return new Refusal("photo-too-large", message, { status: 413 });
}

function unreadable(message: string): Refusal {
  return new Refusal("unreadable-photo", message, { status: 400 });
}
