import { money } from "poshak/internal/contracts/wire-money";
import * as z from "zod/mini";

export const ADVERTS = "/api/v1/admin/adverts";
export const ADVERT_CHOICES = `${ADVERTS}/choices`;
export const PURCHASES_PER_PAGE = 25;

/** `placed` is when a cash order is placed or an online one is paid. */
export const COUNTING_MOMENTS = ["placed", "confirmed"] as const;
export type CountingMoment = (typeof COUNTING_MOMENTS)[number];

export const ownersChoicesSchema = z.object({
  advertsNeedYes: z.boolean(),
  purchaseCountsWhen: z.enum(COUNTING_MOMENTS),
});
export type OwnersChoices = z.infer<typeof ownersChoicesSchema>;

const sentPurchaseSchema = z.object({
  orderId: z.number(),
  number: z.string(),
  value: money,
  countedAt: z.number(),
  state: z.enum(["waiting", "sent", "failed", "stopped"]),
  /** Why it has not gone, as a sentence. */
  reason: z.nullable(z.string()),
  nextTryAt: z.nullable(z.number()),
});
export type SentPurchase = z.infer<typeof sentPurchaseSchema>;

export const advertsSchema = z.object({
  /** This and the next are what shoppers' browsers report to. */
  pixelId: z.nullable(z.string()),
  measurementId: z.nullable(z.string()),
  serverSends: z.boolean(),
  /** What the dashboard warns of. */
  warning: z.nullable(z.string()),
  choices: ownersChoicesSchema,
  /** What the server has sent or will send to Meta, newest first. */
  purchases: z.object({ items: z.array(sentPurchaseSchema), total: z.number() }),
});
export type Adverts = z.infer<typeof advertsSchema>;
