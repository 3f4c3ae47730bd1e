import { type Cart, type CartItem, findLine, type LineId } from "./line";

/** A line never grows beyond the stock of its size. */
export type Raised = { ok: true; cart: Cart } | { ok: false; available: number };

/** A line that is already there takes the item's price and stock, which are newer. */
export function addItem(cart: Cart, item: CartItem): Raised {
  const known = findLine(cart, item);
  const line = { ...known, ...item, quantity: (known?.quantity ?? 0) + 1 };
  if (line.quantity > item.stock) return { ok: false, available: Math.max(item.stock, 0) };
  const lines = known ? cart.map((other) => (other === known ? line : other)) : [...cart, line];
  return { ok: true, cart: lines };
}

export function increaseLine(cart: Cart, id: LineId): Raised {
  const line = findLine(cart, id);
  return line ? addItem(cart, line) : { ok: true, cart };
}

export function decreaseLine(cart: Cart, id: LineId, by = 1): Cart {
  const lowered = findLine(cart, id);
  return cart
    .map((line) => (line === lowered ? { ...line, quantity: line.quantity - by } : line))
    .filter((line) => line.quantity > 0);
}

export function removeLine(cart: Cart, id: LineId): Cart {
  const removed = findLine(cart, id);
  return cart.filter((line) => line !== removed);
}
