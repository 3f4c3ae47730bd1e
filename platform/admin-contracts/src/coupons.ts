import { money, wholeTakaAmount } from "poshak/internal/contracts/wire-money";
import { couponOfferSchema } from "poshak/shared/contracts/coupons";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import * as z from "zod/mini";

export const COUPONS_PER_PAGE = 30;
const MAX_USES = 1_000_000;
const LIMIT_RULE = "Enter a whole number from 1 to 1,000,000";

const time = z.int().check(z.gte(Date.UTC(2000, 0)), z.lte(Date.UTC(2200, 0), "Check the year"));
const limit = z.int(LIMIT_RULE).check(z.gte(1, LIMIT_RULE), z.lte(MAX_USES, LIMIT_RULE));

/** Null is no limit. A coupon works from `startsAt` until just before `endsAt`. */
const rules = {
  offer: couponOfferSchema,
  /** The least that the goods must come to. */
  minimum: z.nullable(wholeTakaAmount),
  startsAt: z.nullable(time),
  endsAt: z.nullable(time),
  maxUses: z.nullable(limit),
  maxUsesPerPhone: z.nullable(limit),
  active: z.boolean(),
};

export const couponInputSchema = z
  .object({
    code: z
      .string()
      .check(
        z.trim(),
        z.maxLength(ORDER_LIMITS.couponCode),
        z.regex(/^[A-Za-z0-9_-]{3,}$/, "Use 3 or more English letters, digits or hyphens"),
      ),
    ...rules,
  })
  .check(
    z.refine(({ startsAt, endsAt }) => startsAt === null || endsAt === null || endsAt > startsAt, {
      path: ["endsAt"],
      message: "A coupon must end after it starts",
    }),
  );
export type CouponInput = z.infer<typeof couponInputSchema>;

const couponSchema = z.object({
  id: z.int(),
  code: z.string(),
  ...rules,
  state: z.enum(["off", "scheduled", "running", "used-up", "ended"]),
  /** Orders that are not cancelled, and what they were let off. */
  uses: z.int(),
  given: money,
});
export type Coupon = z.infer<typeof couponSchema>;

export const couponsSchema = z.object({ items: z.array(couponSchema), total: z.int() });
export type Coupons = z.infer<typeof couponsSchema>;
