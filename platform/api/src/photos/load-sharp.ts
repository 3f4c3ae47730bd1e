import type sharp from "sharp";

/** Loaded on first use and with no cache, so that a shop with nothing to encode stays small. */
export async function loadSharp(): Promise<typeof sharp> {
  const { default: library } = await import("sharp");
  library.cache(false);
  return library;
}
