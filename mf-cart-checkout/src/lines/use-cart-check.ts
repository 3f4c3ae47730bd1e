import type { Poisha } from "poshak/shared/contracts/money";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { useCallback, useEffect, useState } from "react";
import { followUnpaidOrder } from "../payment/unpaid-order";

export interface CartCheck {
  /** By line key: what the line cost when the shopper last saw it. */
  oldPrices: Record<string, Poisha>;
  failed: boolean;
  /** Never rejects. */
  run(): Promise<void>;
}

/** Checks the cart against the shop when a page opens, and again on request. */
export function useCartCheck(): CartCheck {
  const { locale } = usePage();
  const [oldPrices, setOldPrices] = useState<CartCheck["oldPrices"]>({});
  const [failed, setFailed] = useState(false);

  const run = useCallback(async (): Promise<void> => {
    try {
      const { checkCart } = await import("./check-cart");
      await followUnpaidOrder();
      const moved = await checkCart({ api, locale });
      setOldPrices((known) => ({ ...known, ...moved }));
      setFailed(false);
    } catch {
      setFailed(true);
    }
  }, [locale]);

  useEffect(() => void run(), [run]);
  return { oldPrices, failed, run };
}
