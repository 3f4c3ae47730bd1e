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

export const shopSettingsSchema = z.object({
  ...settingsShape,
  /** What the courier calls the shop, if not by its name. Shoppers are not sent it. */
  pickupStore: z.optional(z.string()),
});
export type ShopSettings = z.infer<typeof shopSettingsSchema>;

const methodLabels = z.object({
  /** Under the name at checkout. */
  summary: z.string(),
  /** Above the button that leads to a hosted page. */
  guidance: z.optional(z.string()),
});

const onlineMethodSchema = z.object({
  id: z.string(),
  name: z.string(),
  /** `hosted` or `card`. Any text passes, so that a newer API cannot break an older shell. */
  flow: z.string(),
  on: z.boolean(),
  publicKey: z.nullable(z.string()),
  labels: z.object({ en: methodLabels, bn: methodLabels }),
});
export type OnlineMethod = z.infer<typeof onlineMethodSchema>;

const linkSchema = z.object({
  name: z.string(),
  nameBn: z.optional(z.string()),
  path: z.string(),
  comingSoon: z.optional(z.boolean()),
});
export type ShopLink = z.infer<typeof linkSchema>;

/** `GET /api/v1/shop`: what every page knows about the shop. It is inlined, so keep it small. */
export const shopSchema = z.object({
  ...settingsShape,
  /** Read them through `promisesOf`: they are absent until the owner has set them. */
  promises: z.optional(
    z.object({
      dhakaDays: z.number(),
      outsideDays: z.number(),
      returnDays: z.number(),
      freeDeliveryFrom: z.nullable(z.number()),
      /** When they last changed, in epoch milliseconds. */
      since: z.number(),
    }),
  ),
  /** What the bar above the header says now. A link may be empty. */
  announcement: z.optional(z.object({ en: z.string(), bn: z.string(), link: z.string() })),
  /** Read it through `menusOf`: other backends and older shells leave it out. */
  menus: z.optional(z.array(linkSchema)),
  /** The first section, while it has products. */
  newArrival: z.optional(linkSchema),
  /** The owner's pages that the footer links to, in order. */
  pages: z.optional(z.array(linkSchema)),
  /** Read it through `advertChoicesOf`: it is absent while both are false. */
  adverts: z.optional(z.object({ needsYes: z.boolean(), serverSends: z.boolean() })),
  /** The demo's products are on sale. */
  demo: z.optional(z.boolean()),
  features: z.object({
    /** False on a backend that has only the core calls: all under `/api/v1` hides. */
    extras: z.boolean(),
    /** It answers `/api/v1/suggestions`. */
    suggestions: z.optional(z.boolean()),
    /** It takes requests to be told when a size is back. */
    stockAlerts: z.optional(z.boolean()),
    /** Its home page is the blocks of `/api/v1/home`. */
    blocks: z.optional(z.boolean()),
    /** What it can send by SMS. Absent while it has no gateway. */
    sms: z.optional(z.object({ codes: z.boolean(), backInStock: z.boolean() })),
    /** Read it through `onlineMethods`: older APIs and shells give only the two fields below. */
    onlineMethods: z.optional(z.array(onlineMethodSchema)),
    stripeKey: z.nullable(z.string()),
    sslcommerz: z.boolean(),
  }),
});
export type Shop = z.infer<typeof shopSchema>;
