import type { Generated, Selectable } from "kysely";
import type { CouponOffer } from "poshak/shared/contracts/coupon-discount";
import type { Poisha } from "poshak/shared/contracts/money";

export interface CouponsTables {
  /** Uses are not counted here: they are the orders that carry the code. */
  coupons: {
    id: Generated<number>;
    /** Upper case. */
    code: string;
    kind: CouponOffer["kind"];
    /** A percentage, poisha, or 0 for free delivery. */
    value: number;
    minimum: Poisha;
    startsAt: number | null;
    endsAt: number | null;
    maxUses: number | null;
    maxUsesPerPhone: number | null;
    active: number;
  };
}

export type CouponRow = Selectable<CouponsTables["coupons"]>;
