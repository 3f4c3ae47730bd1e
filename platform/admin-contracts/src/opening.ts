import * as z from "zod/mini";

export const OPENING = "/api/v1/admin/opening";

export const OPENING_STEPS = [
  "name",
  "contacts",
  "products",
  "delivery",
  "policies",
  "mail",
  "payment",
  "test-order",
  "backup",
] as const;
export type OpeningStep = (typeof OPENING_STEPS)[number];

/** The steps at which a shop can keep what it came with, which leaves nothing else to show it. */
export const keptStepSchema = z.enum(["name", "delivery", "policies", "payment"]);
export type KeptStep = z.infer<typeof keptStepSchema>;

export const openingSchema = z.object({
  /** `ready` lasts a day after the last step. A shop that is past that, or trading, is `open`. */
  stage: z.enum(["preparing", "ready", "open"]),
  /** What each step still lacks, in words. A step that is done has null. */
  missing: z.record(z.enum(OPENING_STEPS), z.nullable(z.string())),
});
export type Opening = z.infer<typeof openingSchema>;
