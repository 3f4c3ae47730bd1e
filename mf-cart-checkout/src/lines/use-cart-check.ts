import type { Poisha } from "poshak/shared/contracts/money";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { useState } from "react";
import { followOrders } from "../payment/follow-orders";
import { freeFromOf } from "./free-from";

export interface CartCheck {
  /** By line key: what the line cost when the shopper last saw it. */
  oldPrices: Record<string, Poisha>;
  /** The least Sub Total that is delivered free, or null if none is. */
  freeFrom: Poisha | null;
  loading: boolean;
  failed: boolean;
  /** Never rejects. */
  run(): Promise<void>;
}

/**
 * Checks the cart against the shop when a view opens, and again on request. `leavesOrders` is for a
 * view over a page that follows this browser's orders itself, and `leavesCart` for one that does not sell the cart.
 */
export function useCartCheck({ leavesOrders = false, leavesCart = false } = {}): CartCheck {
  const { locale, shop } = usePage();
  const [oldPrices, setOldPrices] = useState<CartCheck["oldPrices"]>({});
  const [freeFrom, setFreeFrom] = useState(() => freeFromOf(shop));
  const { loading, failed, refetch } = useFetched(locale, async (_, signal) => {
    const { checkCart, checkFreeFrom } = await import("./check-cart");
    // Until this is known, pieces that the shopper has bought could seem to be sold out.
    if (!leavesOrders) await followOrders(shop);
    await Promise.all([
      // Even an overtaken check has changed the stored prices, so every check's findings add up.
      leavesCart ||
        checkCart({ api, locale }, shop).then((moved) =>
          setOldPrices((known) => ({ ...known, ...moved })),
        ),
      checkFreeFrom(api, shop).then((amount) => signal.aborted || setFreeFrom(amount)),
    ]);
  });
  return { oldPrices, freeFrom, loading, failed, run: refetch };
}
