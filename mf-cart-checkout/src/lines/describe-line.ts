import type { CartLine } from "poshak/shared/cart/line";

/** Tells apart the lines of one product, for the names of their buttons. */
export function describeLine({ name, color, size }: CartLine): string {
  return [name, color, size].filter(Boolean).join(", ");
}
