/**
 * A stored photo's URL describes itself, as in `/photos/<id>/750.webp`, because lists and cart
 * lines carry only that string. Every other width and format is found from it.
 */
export const PHOTO_WIDTHS = [200, 400, 750, 1200] as const;
export type PhotoWidth = (typeof PHOTO_WIDTHS)[number];
export type PhotoFormat = "webp" | "avif" | "jpg";

/** Every stored photo is 4:5. */
export const PHOTO_ASPECT = 4 / 5;

export const MAX_PHOTO_BYTES = 25 * 1024 * 1024;
export const MAX_PHOTO_PIXELS = 120_000_000;
/** The value of a file input's `accept`. With it, iPhones convert HEIC to JPEG as they upload. */
export const PHOTO_UPLOAD_TYPES = "image/jpeg,image/png,image/webp,image/avif,image/gif";

const PHOTO_URL = /^((?:https?:\/\/[^/\s,]+)?\/photos\/[a-z0-9-]+)\/750\.webp$/;

export function photoUrl(id: string): string {
  return `/photos/${id}/750.webp`;
}

export function isStoredPhoto(url: string): boolean {
  return PHOTO_URL.test(url);
}

/** The same photo in another width. A link to a picture elsewhere comes back as it is. */
export function photoAt(url: string, width: PhotoWidth, format: PhotoFormat = "webp"): string {
  return url.replace(PHOTO_URL, `$1/${width}.${format}`);
}

/** The size of every photo's `1200.jpg`, however small the photo was, so that a page can state it. */
export const PREVIEW_SIZE = { width: 1200, height: 1500 } as const;

/** For feeds and e-mail, whose readers may know neither WebP nor AVIF. */
export function photoJpeg(url: string): string {
  return photoAt(url, 750, "jpg");
}

export function photoSrcSet(url: string, format: "webp" | "avif"): string | undefined {
  if (!isStoredPhoto(url)) return undefined;
  return PHOTO_WIDTHS.map((width) => `${photoAt(url, width, format)} ${width}w`).join(", ");
}
