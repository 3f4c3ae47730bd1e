import { type Cart, type CartLine, lineKey } from "poshak/shared/cart/line";

/** A key for React. Two lines share a size's name when one size has taken it from another. */
export function rowKey(line: CartLine, lines: Cart): string {
  const namesakes = lines.filter((other) => lineKey(other) === lineKey(line));
  return `${lineKey(line)}:${namesakes.indexOf(line)}`;
}
