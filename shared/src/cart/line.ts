import type { Poisha } from "../contracts/money";

/** What tells one line from another. */
export interface LineId {
  productId: number;
  variantId: number;
  size: string;
}

/** One size of one colour of a product, as the shopper last saw it. */
export interface CartItem extends LineId {
  name: string;
  /** The price of this size. */
  price: Poisha;
  /** Empty when the product has no picture. */
  imageUrl: string;
  /** The stock of this size. */
  stock: number;
  /** The product's SKU, by which the cart links to it and checks its price and stock. */
  sku?: string | undefined;
  color?: string | undefined;
}

export interface CartLine extends CartItem {
  quantity: number;
  /** Stored fields that this release does not know, kept for the release that does. */
  unknownFields?: Record<string, unknown>;
}

export type Cart = readonly CartLine[];

export function lineKey({ productId, variantId, size }: LineId): string {
  return `${productId}:${variantId}:${size}`;
}

export function findLine(cart: Cart, id: LineId): CartLine | undefined {
  return cart.find((line) => lineKey(line) === lineKey(id));
}
