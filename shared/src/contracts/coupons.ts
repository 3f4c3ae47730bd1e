import * as z from "zod/mini";
import { ORDER_LIMITS } from "./order-limits";
import { wholeTakaAmount } from "./wire-money";

export const COUPON_REFUSALS = [
  "coupon-unknown",
  "coupon-not-started",
  "coupon-ended",
  "coupon-used-up",
  "coupon-already-used",
  "coupon-minimum",
  "coupon-throttled",
] as const;
export type CouponRefusal = (typeof COUPON_REFUSALS)[number];

const PERCENT_RULE = "Enter a whole number from 1 to 100";

export const couponOfferSchema = z.discriminatedUnion("kind", [
  z.object({
    kind: z.literal("percent"),
    percent: z.int(PERCENT_RULE).check(z.gte(1, PERCENT_RULE), z.lte(100, PERCENT_RULE)),
  }),
  z.object({
    kind: z.literal("fixed"),
    amount: wholeTakaAmount.check(z.gte(1, "Enter an amount")),
  }),
  z.object({ kind: z.literal("free-delivery") }),
]);

/** `POST /api/v1/coupons/check` */
export const couponCheckSchema = z.object({
  code: z.string().check(z.maxLength(ORDER_LIMITS.couponCode)),
  /** The `ORDER_ID` of the shopper's unpaid order, whose use of the coupon does not count. */
  replaces: z.optional(z.string().check(z.maxLength(100))),
  /** Work done on this code and `GET /api/v1/coupons/challenge`, which gets it past the throttle. */
  proof: z.optional(z.int()),
});

export const couponTermsSchema = z.object({
  code: z.string(),
  offer: couponOfferSchema,
  minimum: wholeTakaAmount,
});
