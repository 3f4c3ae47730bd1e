import type { Product } from "poshak/shared/api/catalog-model";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { usePage } from "poshak/shared/runtime/page-context";
import { createStore, useStore } from "poshak/shared/runtime/stored";

/** Asks only whether there is one, so that other shoppers never fetch the code that reads it. */
const hasUnpaidOrder = createStore({ key: "personal:unpaid-order", read: Boolean });

/** Pieces that the shopper's own unpaid order holds are not sold out to them. */
export function useOwnHold(product: Product): Product {
  const { extras } = usePage().shop.features;
  const { value: adjust } = useFetched(
    (useStore(hasUnpaidOrder) && extras) || undefined,
    async () => {
      const { withOwnHold } = await import("poshak/shared/cart/unpaid-order");
      return withOwnHold;
    },
  );
  return adjust?.(product) ?? product;
}
