import { bus } from "poshak/shared/runtime/bus";
import { cart } from "poshak/shared/runtime/cart";
import { isUnsaved } from "poshak/shared/runtime/stored";
import { toast } from "react-hot-toast/headless";
import { signal } from "../early/signals";

/** Keeps the bag's count up to date, and warns once of a cart that no storage will keep. */
export function followCart(warning: string): void {
  let hasWarned = false;
  bus.on("stored").subscribe(() => {
    signal("shopper-changed", cart.get());
    if (hasWarned || !isUnsaved("cart") || cart.get().length === 0) return;
    hasWarned = true;
    toast.error(warning);
  });
}
