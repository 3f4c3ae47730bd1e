import * as z from "zod/mini";

/** `GET /api/v1/shop`: what every page knows about the shop. Text that is not set is empty. */
export const shopSchema = z.object({
  name: z.string(),
  /** The address of a picture to show in place of the name. */
  logo: z.string(),
  /** The picture for link previews of pages that have none of their own. */
  shareImage: z.string(),
  contacts: z.object({
    phone: z.string(),
    email: z.string(),
    address: z.string(),
    /** The Facebook page's user name or id. */
    messenger: z.string(),
    whatsapp: z.string(),
  }),
  registration: z.object({ tradeLicence: z.string(), dbid: z.string() }),
  social: z.object({
    facebook: z.string(),
    twitter: z.string(),
    instagram: z.string(),
    tiktok: z.string(),
  }),
  video: z.object({ url: z.string(), poster: z.string() }),
  checkout: z.object({ addressRequired: z.boolean(), emailRequired: z.boolean() }),
  features: z.object({
    /** False on a backend that has only the specification's calls: all under `/api/v1` hides. */
    extras: z.boolean(),
    stripeKey: z.nullable(z.string()),
    sslcommerz: z.boolean(),
  }),
});
export type Shop = z.infer<typeof shopSchema>;
