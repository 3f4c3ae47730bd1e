import * as z from "zod/mini";

/** The `utm_*` tags that are kept, the most useful first. */
export const UTM_TAGS = {
  utmSource: "utm_source",
  utmMedium: "utm_medium",
  utmCampaign: "utm_campaign",
  utmId: "utm_id",
  utmContent: "utm_content",
  utmTerm: "utm_term",
} as const;
export type UtmTag = keyof typeof UTM_TAGS;

/** In bytes of UTF-8, and so also the most characters. */
export const MAX_TAG_BYTES = 300;

const text = z.nullable(z.string());

/** The tagged link by which an order's buyer last came to the shop. */
export const landingSchema = z.object({
  utmSource: text,
  utmMedium: text,
  utmCampaign: text,
  utmId: text,
  utmContent: text,
  utmTerm: text,
  /** The parameter that held the click id, such as `fbclid`. */
  clickKind: text,
  clickId: text,
  landedAt: z.number(),
});
export type Landing = z.infer<typeof landingSchema>;

export const ORDER_CAMPAIGNS = "/api/v1/admin/order-campaigns";

/** What the list of orders can be filtered by, with the most recent order's first. */
export const orderCampaignsSchema = z.object({
  channels: z.array(z.string()),
  campaigns: z.array(z.string()),
});
export type OrderCampaigns = z.infer<typeof orderCampaignsSchema>;

/** The form in which channels and campaigns are stored, so that `Eid` and `eid` are one. */
export function groupName(name: string): string {
  return name.trim().toLowerCase().normalize("NFC");
}
