import { useEffect } from "react";
import type { Basket } from "./basket";
import { publishCheckoutStarted } from "./checkout-events";

/** A checkout starts when it first shows something to buy. Changes made in it start no other. */
export function useCheckoutStarted(basket: Basket): void {
  const hasLines = basket.lines.length > 0;
  // biome-ignore lint/correctness/useExhaustiveDependencies: see above
  useEffect(() => {
    const lines = basket.current();
    if (hasLines && lines.length > 0) publishCheckoutStarted(lines);
  }, [hasLines]);
}
