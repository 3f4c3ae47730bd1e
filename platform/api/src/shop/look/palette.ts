import type { Look } from "@poshak/admin-contracts/look";
import {
  clampChroma,
  formatHex,
  modeLrgb,
  modeOklch,
  modeRgb,
  useMode,
  wcagContrast,
} from "culori/fn";
import type { Colours } from "./preset";
import { PRESETS } from "./presets";

// biome-ignore-start lint/correctness/useHookAtTopLevel: it registers a colour space, and is no hook
useMode(modeRgb);
useMode(modeLrgb);
const toOklch = useMode(modeOklch);
// biome-ignore-end lint/correctness/useHookAtTopLevel: end

/** WCAG's level AA, for text of any size. */
const READABLE = 4.5;
/** Below this, a button melts into the page. */
const VISIBLE = 1.25;
const LIGHTNESS_STEP = 0.005;

export type Choice = Pick<Look, "preset" | "accent">;

export interface Palette extends Colours {
  action: string;
  "on-action": string;
  "action-hover": string;
}

/**
 * The preset's colours with the owner's accent. As text, the accent is darkened until it can be read.
 * Buttons keep a light accent as it was chosen, if ink can be read on it.
 */
export function paletteOf({ preset, accent: chosen }: Choice): Palette {
  const { colours, inkButtons } = PRESETS[preset];
  const { ground, surface, sunken, ink, "on-ink": onInk } = colours;
  if (inkButtons && !chosen) {
    return { ...colours, action: ink, "on-action": onInk, "action-hover": colours.accent };
  }
  const wanted = chosen || colours.accent;
  const accent = darkenedFor([ground, surface, sunken, onInk], wanted);
  const takesInk = wcagContrast(wanted, ink) >= READABLE && wcagContrast(wanted, ground) >= VISIBLE;
  const [action, onAction] = takesInk ? [wanted, ink] : [accent, onInk];
  return { ...colours, accent, action, "on-action": onAction, "action-hover": ink };
}

/** Keeps the hue, and as much of the colour's strength as a screen can show. */
function darkenedFor(grounds: string[], colour: string): string {
  const start = toOklch(colour);
  if (!start) throw new Error(`${colour} is not a colour.`);
  const isReadable = (text: string): boolean =>
    grounds.every((ground) => wcagContrast(text, ground) >= READABLE);
  let shade = colour;
  for (let { l } = start; l > 0 && !isReadable(shade); l -= LIGHTNESS_STEP) {
    shade = formatHex(clampChroma({ ...start, l }, "oklch"));
  }
  return shade;
}
