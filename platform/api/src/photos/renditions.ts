import { PHOTO_WIDTHS, type PhotoFormat, type PhotoWidth } from "poshak/shared/contracts/photos";
import type { Sharp } from "sharp";

/** One file of a photo. */
export interface Rendition {
  width: PhotoWidth;
  format: PhotoFormat;
}

/** Stored at once. The others are made from it. */
export const MASTER: Rendition = { width: 1200, format: "webp" };

const inEveryWidth = (format: PhotoFormat): Rendition[] =>
  PHOTO_WIDTHS.map((width) => ({ width, format }));

/** Every waiting photo gets its quick files before any gets its slow ones. */
export const ENCODING_STAGES: Rendition[][] = [
  [...inEveryWidth("webp"), { width: 750, format: "jpg" }],
  inEveryWidth("avif"),
];

export const CONTENT_TYPES: Record<PhotoFormat, string> = {
  webp: "image/webp",
  avif: "image/avif",
  jpg: "image/jpeg",
};

export function fileName({ width, format }: Rendition): string {
  return `${width}.${format}`;
}

export function encodeRendition(framed: Sharp, { width, format }: Rendition): Promise<Buffer> {
  const image = framed.clone().resize({ width, withoutEnlargement: true });
  return encode(image, format).toBuffer();
}

export function encode(image: Sharp, format: PhotoFormat): Sharp {
  switch (format) {
    case "webp":
      return image.webp({ quality: 76, effort: 4 });
    case "avif":
      return image.avif({ quality: 50, effort: 2, chromaSubsampling: "4:2:0" });
    case "jpg":
      return image.jpeg({ quality: 72, mozjpeg: true });
  }
}
