import { createStore, useStore } from "poshak/shared/runtime/stored";
import type { Cart, CartItem, LineId } from "../cart/line";
import { addItem, decreaseLine, increaseLine, type Raised, removeLine } from "../cart/rules";
import { readCart, writeCart } from "../cart/stored-cart";

const store = createStore<Cart>({ key: "cart", read: readCart, write: writeCart });

/** `available` is the stock of the size, for "Only {n} items available in stock!". */
export type RaiseOutcome = { ok: true } | { ok: false; available: number };

function raise(rule: (current: Cart) => Raised): RaiseOutcome {
  const raised = rule(store.get());
  if (!raised.ok) return raised;
  store.update(() => raised.cart);
  return { ok: true };
}

export const cart = {
  ...store,
  /** A new line of one, or one more of a line that is there. */
  add: (item: CartItem): RaiseOutcome => raise((current) => addItem(current, item)),
  increase: (id: LineId): RaiseOutcome => raise((current) => increaseLine(current, id)),
  /** The line goes when it reaches 0. */
  decrease: (id: LineId): void => store.update((current) => decreaseLine(current, id)),
  remove: (id: LineId): void => store.update((current) => removeLine(current, id)),
  clear: (): void => store.update(() => []),
};

/** Empty on the server and while hydrating. */
export function useCart(): Cart {
  return useStore(store);
}
