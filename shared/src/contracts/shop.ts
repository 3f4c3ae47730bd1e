import * as z from "zod/mini";

/* Text that the owner has not set is empty. */
const settingsShape = {
  name: z.string(),
  /** The address of a picture to show in place of the name. */
  logo: z.string(),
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
};

export const shopSettingsSchema = z.object(settingsShape);
export type ShopSettings = z.infer<typeof shopSettingsSchema>;

/** `GET /api/v1/shop`: what every page knows about the shop. It is inlined, so keep it small. */
export const shopSchema = z.object({
  ...settingsShape,
  features: z.object({
    /** False on a backend that has only the core calls: all under `/api/v1` hides. */
    extras: z.boolean(),
    stripeKey: z.nullable(z.string()),
    sslcommerz: z.boolean(),
  }),
});
export type Shop = z.infer<typeof shopSchema>;
