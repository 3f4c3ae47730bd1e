const PREFIX = "demo-";

export const VIEWS = ["front", "back", "detail"] as const;
export type View = (typeof VIEWS)[number];

export function demoPhotoId(sku: string, colour: string, view: View): string {
  return `${PREFIX}${sku}-${colour}-${view}`.toLowerCase().replaceAll(" ", "-");
}

/** Demo pictures are served from the package, so that a new shop copies and encodes nothing. */
export function isDemoPhoto(id: string): boolean {
  return id.startsWith(PREFIX);
}
