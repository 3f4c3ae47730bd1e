import { createStore, type Store } from "poshak/shared/runtime/stored";
import type { Product } from "../api/catalog-model";
import type { Poisha } from "../contracts/money";
import { type Cart, findLine } from "./line";
import { readCart, writeCart } from "./stored-cart";

export interface UnpaidOrder {
  orderId: string;
  trackingId: string;
  total: Poisha;
  lines: Cart;
}

/**
 * The online order that this browser placed and has not seen paid. Its lines are still in the
 * cart, unless they came from Buy Now. Only checkout writes it.
 */
export const unpaidOrder: Store<UnpaidOrder | null> = createStore<UnpaidOrder | null>({
  key: "personal:unpaid-order",
  read(stored) {
    const { orderId, trackingId, total, lines } = Object(stored) as Record<string, unknown>;
    if (typeof orderId !== "string" || typeof trackingId !== "string") return null;
    return typeof total === "number"
      ? { orderId, trackingId, total, lines: readCart(lines) }
      : null;
  },
  write: (order) => order && { ...order, lines: writeCart(order.lines) },
});

/** The product with the stock that this shopper can have: the shop's, and what their order holds. */
export function withOwnHold(product: Product): Product {
  const held = unpaidOrder.get()?.lines ?? [];
  const colours = product.colours.map((colour) => ({
    ...colour,
    sizes: colour.sizes.map((size) => {
      const id = { productId: product.id, variantId: colour.id, size: size.name, sizeId: size.id };
      return { ...size, stock: size.stock + (findLine(held, id)?.quantity ?? 0) };
    }),
  }));
  return { ...product, colours };
}
