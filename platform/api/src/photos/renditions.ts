import { isBannerId } from "@poshak/admin-contracts/banners";
import { PHOTO_WIDTHS, type PhotoFormat, PREVIEW_SIZE } from "poshak/shared/contracts/photos";
import type { Sharp } from "sharp";

/** One file of a photo. */
export interface Rendition {
  width: number;
  format: PhotoFormat;
}

/** Stored at once. The others are made from it. */
export const MASTER: Rendition = { width: 1200, format: "webp" };

/** A banner fills a wide screen. */
export const BANNER_MASTER: Rendition = { width: 2000, format: "webp" };

export function masterOf(id: string): Rendition {
  return isBannerId(id) ? BANNER_MASTER : MASTER;
}

/** For link previews. It alone is enlarged, since pages state its size. */
export const PREVIEW: Rendition = { width: PREVIEW_SIZE.width, format: "jpg" };

const inEveryWidth = (format: PhotoFormat): Rendition[] =>
  PHOTO_WIDTHS.map((width) => ({ width, format }));

/** Every waiting photo gets its quick files before any gets its slow ones. */
export const ENCODING_STAGES: Rendition[][] = [
  [...inEveryWidth("webp"), { width: 750, format: "jpg" }, PREVIEW],
  inEveryWidth("avif"),
];

/** The stages of one photo. A banner has one more width. */
export function stagesOf(id: string): Rendition[][] {
  if (!isBannerId(id)) return ENCODING_STAGES;
  const [quick = [], slow = []] = ENCODING_STAGES;
  return [
    [...quick, BANNER_MASTER],
    [...slow, { ...BANNER_MASTER, format: "avif" }],
  ];
}

export const CONTENT_TYPES: Record<PhotoFormat, string> = {
  webp: "image/webp",
  avif: "image/avif",
  jpg: "image/jpeg",
};

export function fileName({ width, format }: Rendition): string {
  return `${width}.${format}`;
}

export function encodeRendition(framed: Sharp, { width, format }: Rendition): Promise<Buffer> {
  if (width === PREVIEW.width && format === PREVIEW.format) {
    // Chat apps shrink it, and some show no picture that is heavy.
    return framed.clone().resize(PREVIEW_SIZE).jpeg({ quality: 60, mozjpeg: true }).toBuffer();
  }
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
