import type { CouponCheck } from "poshak/shared/api/coupons";
import { unpaidOrder } from "poshak/shared/cart/unpaid-order";
import type { CouponTerms } from "poshak/shared/contracts/coupon-discount";
import type { CouponRefusal } from "poshak/shared/contracts/coupons";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { useState } from "react";
import { settleAttempt } from "../attempt/settle-attempt";
import { editDraft } from "../checkout/draft";

export interface Coupon {
  terms: CouponTerms | undefined;
  /** The last code that was tried. */
  code: string;
  /** The draft has a code on which the shop has given no verdict yet. */
  undecided: boolean;
  /** Why the last code was not applied. */
  problem: CouponRefusal | "failed" | undefined;
  busy: boolean;
  /** Never rejects. */
  apply(code: string): Promise<void>;
  remove(): void;
}

/**
 * The draft keeps only the code, so its terms are fetched again whenever checkout opens. Only the
 * shop's refusal takes the code out of the draft: a failed call does not.
 */
export function useCoupon(draftCode: string): Coupon {
  const { extras } = usePage().shop.features;
  const [fetched, setFetched] = useState<CouponTerms>();
  const [tried, setTried] = useState("");
  const [problem, setProblem] = useState<Coupon["problem"]>();
  const [busy, setBusy] = useState(false);

  async function apply(code: string): Promise<void> {
    setBusy(true);
    const verdict = await check(code, extras).catch(() => undefined);
    const terms = verdict?.ok ? verdict.terms : undefined;
    const refused = verdict?.ok === false && verdict.refusal !== "coupon-throttled";
    setFetched(terms);
    setTried(code);
    setProblem(verdict?.ok ? undefined : (verdict?.refusal ?? "failed"));
    setBusy(false);
    editDraft({ couponCode: refused ? "" : (terms?.code ?? code) });
  }

  const terms = fetched?.code === draftCode ? fetched : undefined;
  const undecided = draftCode !== "" && !terms;
  const awaitsRetry = problem !== undefined && tried === draftCode;
  useFetched(undecided && !busy && !awaitsRetry ? draftCode : undefined, apply);

  function remove(): void {
    setTried("");
    setProblem(undefined);
    editDraft({ couponCode: "" });
  }

  return { terms, code: tried, undecided, problem, busy, apply, remove };
}

async function check(code: string, shopHasCoupons: boolean): Promise<CouponCheck> {
  if (!shopHasCoupons) return { ok: false, refusal: "coupon-unknown" };
  // An order that got no answer may be what holds the coupon.
  await settleAttempt(shopHasCoupons);
  const { checkCoupon } = await import("poshak/shared/api/coupons");
  return checkCoupon(api, code, unpaidOrder.get()?.orderId);
}
