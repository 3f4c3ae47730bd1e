export const CLIP_FILE = "clip.mp4";
export const POSTER_WIDTHS = [640, 960, 1280];

export function posterFile(width: number): string {
  return `poster-${width}.webp`;
}
