import type { Generated, Selectable } from "kysely";
import type { CouponOffer } from "poshak/shared/contracts/coupon-discount";

export interface CouponsTables {
  /** Uses are not counted here: they are the orders that carry the code. */
  coupons: {
    id: Generated<number>;
    /** Upper case. */
    code: string;
    kind: CouponOffer["kind"];
    /** A percentage, poisha, or 0 for free delivery. */
    value: number;
    minimum: number;
    startsAt: number | null;
    endsAt: number | null;
    maxUses: number | null;
    maxUsesPerPhone: number | null;
    active: number;
  };
  couponGuesses: { address: string; misses: number; expiresAt: number };
}

export type CouponRow = Selectable<CouponsTables["coupons"]>;
