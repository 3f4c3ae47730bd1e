import { DEFAULT_SETTINGS } from "poshak/shared/contracts/default-settings";
import type { ShopSettings } from "poshak/shared/contracts/shop";

/** Made to reach nobody: no operator has the prefix 010, and `.example` is reserved. */
export const DEMO_CONTACTS: ShopSettings["contacts"] = {
  phone: "01000-000000",
  email: "hello@poshak.example",
  address: "Dhaka, Bangladesh",
  messenger: "poshak.example",
  whatsapp: "01000-000000",
};

type Sampled = Pick<ShopSettings, "contacts" | "social" | "video">;

/** The settings that come with the demo. */
export const SAMPLES: Sampled = {
  contacts: DEMO_CONTACTS,
  social: DEFAULT_SETTINGS.social,
  video: DEFAULT_SETTINGS.video,
};

/** The groups of settings that still hold a sample, each with its samples emptied. */
export function withoutSamples(settings: Sampled): Partial<Sampled> {
  const groups = Object.keys(SAMPLES) as (keyof Sampled)[];
  return Object.fromEntries(
    groups.flatMap((group) => {
      const samples: Record<string, string> = SAMPLES[group];
      const left = Object.entries(settings[group])
        .filter(([field, value]) => value !== "" && value === samples[field])
        .map(([field]) => [field, ""]);
      return left.length > 0 ? [[group, { ...settings[group], ...Object.fromEntries(left) }]] : [];
    }),
  );
}

/** The video and its poster, each emptied if it is the demo's. */
export function ownVideo(settings: Sampled): Sampled["video"] {
  return withoutSamples(settings).video ?? settings.video;
}
