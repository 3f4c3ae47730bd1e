import * as z from "zod/mini";
import { LOCALES } from "./locale";
import { textBlockSchema } from "./page-text";

const shownTextSchema = z.object({
  /** Not the language that was asked for, if the owner wrote only the other. */
  language: z.enum(LOCALES),
  blocks: z.array(textBlockSchema),
  /** For search engines: the owner's, or else the text's opening. */
  description: z.string(),
});
export type ShownText = z.infer<typeof shownTextSchema>;

/** `GET /api/v1/pages/:locale?slug=`: a page that the owner added. */
export const ownPageSchema = z.object({
  /** Its proper address, which may be spelled otherwise than the one asked for. */
  path: z.string(),
  title: z.string(),
  text: shownTextSchema,
});
export type OwnPage = z.infer<typeof ownPageSchema>;

/** `GET /api/v1/standard-pages/:name/:locale`: About, Help or a policy. */
export const standardPageSchema = z.object({
  /** Null while the standard text applies. */
  text: z.nullable(shownTextSchema),
  /** When the owner's policy took effect. */
  effective: z.optional(z.number()),
  /** On About: the shop still has the demo, whose story it then tells. */
  demo: z.optional(z.boolean()),
});
export type StandardPage = z.infer<typeof standardPageSchema>;
