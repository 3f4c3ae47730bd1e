import * as z from "zod/mini";
import { shopSchema } from "./shop";

/** What `GET /api/v1/shop` gives as `look`. It goes into a document's head, and never into its data. */
const pageLookSchema = z.object({
  /** Sets the design tokens that differ from `tokens.css`. */
  css: z.string(),
  themeColor: z.string(),
  icon: z.string(),
  touchIcon: z.optional(z.string()),
  /** It is shown only in an owner's preview, so nobody may keep it for other pages. */
  unpublished: z.optional(z.boolean()),
});
export type PageLook = z.infer<typeof pageLookSchema>;

export const shopWithLookSchema = z.extend(shopSchema, { look: z.optional(pageLookSchema) });

/** The icon of a shop that has none of its own, as SVG. */
export function hangerIcon(ground: string, line: string): string {
  return [
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">',
    `<rect width="32" height="32" rx="6" fill="${ground}"/>`,
    '<path d="M13 10a3 3 0 1 1 4.2 2.7c-.8.4-1.2 1-1.2 1.8V16L6 22c-1 .7-.7 2 .6 2h18.8c1.3 0 1.6-1.3.6-2l-10-6"',
    ` fill="none" stroke="${line}" stroke-width="2" stroke-linecap="round" stroke-linejoin="round"/>`,
    "</svg>",
  ].join("");
}
