import { DEMO_PREFIX } from "../photos/photo-keys";

export const VIEWS = ["front", "back", "detail"] as const;
export type View = (typeof VIEWS)[number];

export function demoPhotoId(sku: string, colour: string, view: View): string {
  return `${DEMO_PREFIX}${sku}-${colour}-${view}`.toLowerCase().replaceAll(" ", "-");
}
