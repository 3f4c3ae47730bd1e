import { money } from "poshak/internal/contracts/wire-money";
import * as z from "zod/mini";
import { orderSchema } from "./orders";

export const COMING_BACK = "/api/v1/admin/coming-back";
export const COMING_BACK_PER_PAGE = 20;

/** The outcomes that leave goods to be counted. */
export const TO_COUNT = ["partly-delivered", "coming-back", "back", "lost"] as const;

/** A parcel of which the courier is bringing something back, or has lost it. */
const toCountSchema = z.object({
  id: z.int(),
  /** Which of the order's parcels it is. */
  exchange: z.int(),
  outcome: z.enum(TO_COUNT),
  since: z.number(),
  /** The courier says that it has handed the goods back. */
  isBack: z.boolean(),
  /** What the courier took at the door, if it has said. */
  collected: z.nullable(money),
});
export type ToCount = z.infer<typeof toCountSchema>;

export const comingBackSchema = z.object({
  items: z.array(z.extend(toCountSchema, { order: orderSchema })),
  total: z.int(),
});
export type ComingBack = z.infer<typeof comingBackSchema>;

export const comingBackCountSchema = z.object({ total: z.int() });

export const orderNewsSchema = z.object({
  /** Newest first. */
  news: z.array(
    z.object({
      id: z.int(),
      /** The parcel's number, such as `1001-X1`. */
      parcel: z.string(),
      courier: z.string(),
      consignment: z.nullable(z.string()),
      /** What the shop made of it, such as `picked-up`. Null if it moved nothing. */
      progress: z.nullable(z.string()),
      words: z.string(),
      collected: z.nullable(money),
      at: z.number(),
    }),
  ),
  toCount: z.array(toCountSchema),
});
export type OrderNews = z.infer<typeof orderNewsSchema>;
