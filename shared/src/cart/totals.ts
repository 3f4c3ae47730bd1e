import type { Poisha } from "../contracts/money";
import type { Cart, CartLine } from "./line";

/** The number on the bag. */
export function itemCount(cart: Cart): number {
  return cart.reduce((count, line) => count + line.quantity, 0);
}

export function lineTotal(line: CartLine): Poisha {
  return line.price * line.quantity;
}

export function subTotal(cart: Cart): Poisha {
  return cart.reduce((sum, line) => sum + lineTotal(line), 0);
}
