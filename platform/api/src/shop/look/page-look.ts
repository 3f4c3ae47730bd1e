import type { Look } from "@poshak/admin-contracts/look";
import type { PageLook } from "poshak/internal/contracts/look";
import { paletteOf } from "./palette";
import { lookCss } from "./tokens";

export const HANGER_PATH = "/api/v1/look/hanger.svg";
export const TOUCH_ICON_PATH = "/api/v1/look/touch-icon.png";

export function pageLookOf(look: Look): PageLook {
  const colours = new URLSearchParams(hangerColours(look));
  return {
    css: lookCss(look),
    themeColor: paletteOf(look).ground,
    icon: ownIcon(look) || `${HANGER_PATH}?${colours}`,
    touchIcon: TOUCH_ICON_PATH,
  };
}

export function ownIcon({ favicon, logo }: Look): string {
  return favicon || logo;
}

export function hangerColours(look: Look): { ground: string; line: string } {
  const { accent, "on-ink": line } = paletteOf(look);
  return { ground: accent, line };
}
