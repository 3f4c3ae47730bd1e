import { type Cart, lineKey } from "poshak/shared/cart/line";

/** The same text for the same sizes and quantities, whatever their prices. Buy Now is not the cart. */
export function piecesOf(lines: Cart): string {
  return JSON.stringify(lines.map((line) => [lineKey(line), line.quantity, line.buyNow]));
}
