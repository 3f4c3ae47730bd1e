import type { CouponTerms } from "../contracts/coupon-discount";
import { COUPON_REFUSALS, type CouponRefusal, couponTermsSchema } from "../contracts/coupons";
import type { Api } from "../contracts/transport";
import { isApiError } from "./api-error";
import { call } from "./call";

export type CouponCheck = { ok: true; terms: CouponTerms } | { ok: false; refusal: CouponRefusal };

/**
 * A coupon's terms, if it can be used now. Its minimum and its limit per phone are judged when the
 * order is placed. Rejects when the shop gave no verdict.
 */
export async function checkCoupon(api: Api, code: string): Promise<CouponCheck> {
  const request = { method: "POST", path: "/api/v1/coupons/check", body: { code } } as const;
  try {
    return { ok: true, terms: await call(api, request, couponTermsSchema) };
  } catch (error) {
    const given = isApiError(error) ? error.problem?.code : undefined;
    const refusal = COUPON_REFUSALS.find((known) => known === given);
    if (!refusal) throw error;
    return { ok: false, refusal };
  }
}
