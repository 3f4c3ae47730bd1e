import type { PhotoFormat } from "poshak/shared/contracts/photos";

interface Poster {
  width: number;
  format: PhotoFormat;
}

export const CLIP_FILE = "clip.mp4";

/** The JPEG is for link previews. */
export const POSTERS: Poster[] = [
  { width: 640, format: "webp" },
  { width: 960, format: "webp" },
  { width: 1280, format: "webp" },
  { width: 1280, format: "jpg" },
];

export function posterFile({ width, format }: Poster): string {
  return `poster-${width}.${format}`;
}
