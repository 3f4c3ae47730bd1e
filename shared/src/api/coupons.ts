import type { CouponTerms } from "../contracts/coupon-discount";
import { COUPON_REFUSALS, type CouponRefusal, couponTermsSchema } from "../contracts/coupons";
import { challengeSchema, findProof } from "../contracts/proof-of-work";
import type { Api } from "../contracts/transport";
import { isApiError } from "./api-error";
import { call } from "./call";

export type CouponCheck = { ok: true; terms: CouponTerms } | { ok: false; refusal: CouponRefusal };

/**
 * A coupon's terms, if it can be used now. Its minimum and its limit per phone are judged when the
 * order is placed. Rejects when the shop gave no verdict. A use by the unpaid order that the
 * next one `replaces` does not count.
 */
export async function checkCoupon(api: Api, code: string, replaces?: string): Promise<CouponCheck> {
  const verdict = await ask(api, { code, replaces });
  if (verdict.ok || verdict.refusal !== "coupon-throttled") return verdict;
  // The wrong codes may be those of strangers on the same mobile network.
  const proof = await call(api, { path: "/api/v1/coupons/challenge" }, challengeSchema)
    .then(({ challenge }) => findProof(challenge, code))
    .catch(() => undefined);
  return proof === undefined ? verdict : ask(api, { code, replaces, proof });
}

async function ask(api: Api, body: object): Promise<CouponCheck> {
  const request = { method: "POST", path: "/api/v1/coupons/check", body } as const;
  try {
    return { ok: true, terms: await call(api, request, couponTermsSchema) };
  } catch (error) {
    const problem = isApiError(error) ? error.problem : undefined;
    const given = problem?.status === 429 ? "coupon-throttled" : problem?.code;
    const refusal = COUPON_REFUSALS.find((known) => known === given);
    if (!refusal) throw error;
    return { ok: false, refusal };
  }
}
