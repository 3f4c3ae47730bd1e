import * as z from "zod/mini";
import type { DocumentKind } from "./documents";
import { mediaLink } from "./owner-link";

export const PRESET_IDS = ["classic", "playful", "heritage", "street", "handloom"] as const;
export type PresetId = (typeof PRESET_IDS)[number];

export const HEX_COLOUR = /^#[\da-f]{6}$/i;

/** Empty for the preset's own. */
export const accentSchema = z.string().check(
  z.trim(),
  z.toLowerCase(),
  // Design tools copy a code without its #.
  z.overwrite((text: string) => text.replace(/^[\da-f]{6}$/, "#$&")),
  z.refine((text) => text === "" || HEX_COLOUR.test(text), "Enter a colour code, such as #1f6f5c"),
);

const lookSchema = z.object({
  preset: z.enum(PRESET_IDS),
  accent: accentSchema,
  logo: mediaLink,
  favicon: mediaLink,
});
export type Look = z.infer<typeof lookSchema>;

export const lookDocument: DocumentKind<Look> = {
  name: "look",
  schema: lookSchema,
  label: () => "Look",
};

export const DEFAULT_LOOK: Look = { preset: "classic", accent: "", logo: "", favicon: "" };

export const LOOK_SAMPLES_PATH = "/api/v1/admin/look/samples";

const tokens = z.record(z.string(), z.string());

/** A preset as it would be with the accent that was asked about. */
export const lookSampleSchema = z.object({
  preset: z.enum(PRESET_IDS),
  name: z.string(),
  description: z.string(),
  /** Every token that a look can change, by its name in CSS. */
  tokens,
  /** Those that differ on a Bangla page. */
  banglaTokens: tokens,
  /** What the accent became, so that it can be read: as text, and as a button's fill. */
  accent: z.object({ text: z.string(), fill: z.string() }),
});
export type LookSample = z.infer<typeof lookSampleSchema>;

export const PUBLISHED_LOOK_PATH = "/api/v1/admin/look";

export const publishedLookSchema = z.object({ logo: z.string(), tokens });
export type PublishedLook = z.infer<typeof publishedLookSchema>;
