import { cart, useCart } from "poshak/shared/runtime/cart";
import { useEffect } from "react";
import { publishCheckoutStarted } from "./checkout-events";

/** A checkout starts when it first shows something to buy. Changes made in it start no other. */
export function useCheckoutStarted(): void {
  const hasLines = useCart().length > 0;
  useEffect(() => {
    if (hasLines) publishCheckoutStarted(cart.get());
  }, [hasLines]);
}
