import { isStoredPhoto, PHOTO_ASPECT, photoSrcSet } from "poshak/shared/contracts/photos";

/** A banner's address holds its size, as in `/photos/ab12-2000x857/750.webp`. */
const BANNER = /-(\d+)x(\d+)\/750\.webp$/;
const BANNER_WIDTH = 2000;

/** Width over height. That of a picture on another site is not known. */
export function aspectOf(url: string): number | undefined {
  if (!isStoredPhoto(url)) return undefined;
  const size = BANNER.exec(url);
  return size ? Number(size[1]) / Number(size[2]) : PHOTO_ASPECT;
}

export function srcSetOf(url: string, format: "webp" | "avif"): string | undefined {
  const srcSet = photoSrcSet(url, format);
  if (!srcSet || !BANNER.test(url)) return srcSet;
  return `${srcSet}, ${url.replace(/750\.webp$/, `${BANNER_WIDTH}.${format}`)} ${BANNER_WIDTH}w`;
}
