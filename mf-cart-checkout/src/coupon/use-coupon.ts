import type { CouponCheck } from "poshak/shared/api/coupons";
import type { CouponTerms } from "poshak/shared/contracts/coupon-discount";
import type { CouponRefusal } from "poshak/shared/contracts/coupons";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { useCallback, useEffect, useState } from "react";
import { editDraft } from "../checkout/draft";

export interface Coupon {
  terms: CouponTerms | undefined;
  /** Why the last code was not applied. */
  problem: CouponRefusal | "failed" | undefined;
  busy: boolean;
  /** Never rejects. */
  apply(code: string): Promise<void>;
  remove(): void;
}

/** The draft keeps only the code, so its terms are fetched again whenever checkout opens. */
export function useCoupon(draftCode: string): Coupon {
  const { extras } = usePage().shop.features;
  const [fetched, setFetched] = useState<CouponTerms>();
  const [problem, setProblem] = useState<Coupon["problem"]>();
  const [busy, setBusy] = useState(false);

  const apply = useCallback(
    async (code: string): Promise<void> => {
      setBusy(true);
      const verdict = await check(code, extras).catch(() => undefined);
      const terms = verdict?.ok ? verdict.terms : undefined;
      setFetched(terms);
      setProblem(verdict?.ok ? undefined : (verdict?.refusal ?? "failed"));
      setBusy(false);
      editDraft({ couponCode: terms?.code ?? "" });
    },
    [extras],
  );

  const terms = fetched?.code === draftCode ? fetched : undefined;
  const unchecked = terms || busy ? "" : draftCode;
  useEffect(() => {
    if (unchecked) void apply(unchecked);
  }, [unchecked, apply]);

  return { terms, problem, busy, apply, remove: () => editDraft({ couponCode: "" }) };
}

async function check(code: string, shopHasCoupons: boolean): Promise<CouponCheck> {
  if (!shopHasCoupons) return { ok: false, refusal: "coupon-unknown" };
  return (await import("poshak/shared/api/coupons")).checkCoupon(api, code);
}
