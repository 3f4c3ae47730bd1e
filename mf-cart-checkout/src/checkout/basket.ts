import type { Cart, CartLine } from "poshak/shared/cart/line";
import type { Poisha } from "poshak/shared/contracts/money";

/** What a checkout sells: the cart, or one piece that was chosen with Buy Now. */
export interface Basket {
  lines: Cart;
  /** The lines at this moment, which another tab may have changed since they were drawn. */
  current(): Cart;
  /** Only for Buy Now. */
  piece?: Piece | undefined;
}

export interface Piece {
  /** The product's page. */
  path: string;
  /** What it cost when this checkout opened. */
  firstPrice: Poisha;
  setQuantity(quantity: number): void;
}

export const BUY_NOW_PATH = "/checkout/now";

export function isBuyNow(lines: Cart): boolean {
  return lines.some((line) => line.buyNow);
}

export function buyNowPath({ sku = "", color = "", size, quantity }: CartLine): string {
  const query = new URLSearchParams({ sku, colour: color, size, quantity: `${quantity}` });
  return `${BUY_NOW_PATH}?${query}`;
}

/** The checkout at which these lines can be ordered again. */
export function checkoutPathOf([line]: Cart): string {
  return line?.buyNow ? buyNowPath(line) : "/checkout";
}
