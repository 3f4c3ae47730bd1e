import * as z from "zod/mini";
import { inTaka } from "./in-taka";
import { ORDER_LIMITS } from "./order-limits";

const text = (limit: number) => z.string().check(z.trim(), z.maxLength(limit));

/** `POST /api/v1/order-attempts/settle` */
export const settleAttemptSchema = z.object({
  /** The key alone opens the order, so a short one that somebody could guess is not accepted. */
  key: z
    .string()
    .check(z.maxLength(36), z.regex(/^key-[0-9a-f]{32}$/, "Expected key- and 32 hex digits")),
  /** The recipient as now typed, if the shopper has changed anything since. */
  corrected: z.optional(
    z.object({
      name: text(ORDER_LIMITS.name),
      email: text(ORDER_LIMITS.email),
      phone: text(ORDER_LIMITS.phone),
      address: text(ORDER_LIMITS.address),
      thana: z.optional(text(ORDER_LIMITS.thana)),
      cityId: z.nullable(z.int32()),
      postcode: text(ORDER_LIMITS.postcode),
      note: text(ORDER_LIMITS.note),
    }),
  ),
});
export type SettleAttempt = z.infer<typeof settleAttemptSchema>;

export const settledAttemptSchema = z.object({
  order: z.nullable(
    z.object({
      orderId: z.string(),
      trackingId: z.string(),
      status: z.string(),
      paymentMethod: z.string(),
      total: inTaka(z.number()),
      /** Epoch milliseconds. */
      placedAt: z.number(),
      lines: z.array(
        z.object({
          productId: z.number(),
          variantId: z.number(),
          size: z.string(),
          quantity: z.number(),
        }),
      ),
    }),
  ),
});
export type SettledAttempt = z.infer<typeof settledAttemptSchema>;
