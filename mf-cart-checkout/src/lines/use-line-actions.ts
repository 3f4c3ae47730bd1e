import type { CartLine } from "poshak/shared/cart/line";
import { cart } from "poshak/shared/runtime/cart";
import { usePage } from "poshak/shared/runtime/page-context";
import { formatNumber } from "poshak/shared/text/number";
import { toast } from "react-hot-toast";
import { useMessages } from "../messages/use-messages";

type LineActions = Record<"increase" | "decrease" | "remove", () => void>;

/** What a line's buttons do. `onGone` says that the one with the focus has gone with its line. */
export function useLineActions(line: CartLine, onGone: () => void): LineActions {
  const t = useMessages();
  const { locale } = usePage();
  return {
    increase() {
      const outcome = cart.increase(line);
      if (outcome.ok) return;
      toast.error(t.line.onlyAvailable(formatNumber(outcome.available, locale)), { id: "stock" });
    },
    decrease() {
      cart.decrease(line);
      if (line.quantity === 1) onGone();
    },
    remove() {
      cart.remove(line);
      onGone();
    },
  };
}
