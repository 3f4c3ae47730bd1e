export const COLOUR_PARAMETER = "colour";

export function colourPath(path: string, colour: string | null | undefined): string {
  return colour ? `${path}?${COLOUR_PARAMETER}=${encodeURIComponent(colour)}` : path;
}
