import type { Poisha } from "../contracts/money";

/** What tells one line from another. */
export interface LineId {
  productId: number;
  variantId: number;
  size: string;
  /** Outlives a rename of the size. Older lines and other backends have none. */
  sizeId?: number | undefined;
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
  /** The name under which its size was chosen, once that has been renamed. */
  formerSize?: string | undefined;
  /** Chosen with Buy Now, so it is not in the cart and buying it takes nothing from there. */
  buyNow?: true | undefined;
  /** Stored fields that this release does not know, kept for the release that does. */
  unknownFields?: Record<string, unknown>;
}

export type Cart = readonly CartLine[];

export function lineKey({ productId, variantId, size }: LineId): string {
  return `${productId}:${variantId}:${size}`;
}

/** The size's id decides where both have one. Otherwise its name does, or else its former name. */
export function findLine(cart: Cart, id: LineId): CartLine | undefined {
  const { productId, variantId, size, sizeId } = id;
  const lines = cart.filter((line) => line.productId === productId && line.variantId === variantId);
  const unsure = lines.filter((line) => !sizeId || !line.sizeId);
  return (
    lines.find((line) => sizeId && line.sizeId === sizeId) ??
    unsure.find((line) => line.size === size) ??
    unsure.find((line) => line.formerSize === size)
  );
}
