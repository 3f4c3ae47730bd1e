import { bus } from "poshak/shared/runtime/bus";
import { createStore, useStore } from "poshak/shared/runtime/stored";
import { type Cart, type CartItem, findLine, type LineId } from "../cart/line";
import { addItem, decreaseLine, increaseLine, type Raised } from "../cart/rules";
import { readCart, writeCart } from "../cart/stored-cart";

const store = createStore<Cart>({ key: "cart", read: readCart, write: writeCart });

/** `available` is the stock of the size, for "Only {n} items available in stock!". */
export type RaiseOutcome = { ok: true } | { ok: false; available: number };

function raise(id: LineId, rule: (current: Cart) => Raised): RaiseOutcome {
  const raised = rule(store.get());
  if (!raised.ok) return raised;
  store.update(() => raised.cart);
  const line = findLine(raised.cart, id);
  if (line)
    bus.publish({ type: "cart-line-added", line: { ...line, quantity: 1 }, cart: store.get() });
  return { ok: true };
}

function lower(id: LineId, by: number): void {
  const line = findLine(store.get(), id);
  if (!line || !(by >= 1)) return;
  const quantity = Math.min(Math.floor(by), line.quantity);
  store.update((current) => decreaseLine(current, id, quantity));
  bus.publish({ type: "cart-line-removed", line: { ...line, quantity }, cart: store.get() });
}

/** `update` alone publishes no event. It is for what the shopper did not ask for, such as a new price. */
export const cart = {
  ...store,
  /** A new line of one, or one more of a line that is there. */
  add: (item: CartItem): RaiseOutcome => raise(item, (current) => addItem(current, item)),
  increase: (id: LineId): RaiseOutcome => raise(id, (current) => increaseLine(current, id)),
  /** The line goes when it reaches 0. */
  decrease: (id: LineId, by = 1): void => lower(id, by),
  remove: (id: LineId): void => lower(id, Infinity),
  clear(): void {
    const lines = store.get();
    store.update(() => []);
    for (const line of lines) bus.publish({ type: "cart-line-removed", line, cart: store.get() });
  },
};

/** Empty on the server and while hydrating. */
export function useCart(): Cart {
  return useStore(store);
}
