import { parseText, readText } from "poshak/internal/storage/stored-text";
import { type Cart, type LineId, lineKey } from "poshak/shared/cart/line";
import { readCart } from "poshak/shared/cart/stored-cart";
import { itemCount } from "poshak/shared/cart/totals";
import type { StoredIntent } from "./intent-queue";

// The shopper's state as it will be once the pending intents are applied.

let shellsCart: Cart | undefined;

export function takeShellsCart(cart: Cart): void {
  shellsCart = cart;
}

export function bagCount(intents: Pick<StoredIntent, "data" | "shows">[]): number {
  const cart = shellsCart ?? readCart(parseText(readText("cart")));
  const added = new Set(
    intents.flatMap(({ shows, data }) =>
      "bag" in shows ? lineKey(data as unknown as LineId) : [],
    ),
  );
  for (const line of cart) added.delete(lineKey(line));
  return itemCount(cart) + added.size;
}

/** Undefined when no intent is about this entry of the list. */
export function pendingPress(
  intents: StoredIntent[],
  list: string,
  id: unknown,
): boolean | undefined {
  const about = intents.filter(
    ({ shows, data }) => "toggle" in shows && shows.toggle === list && data.id === id,
  );
  return about.pop()?.data.pressed as boolean | undefined;
}

export function isListed(list: string, id: unknown): boolean {
  const entries = parseText(readText(list));
  return Array.isArray(entries) && entries.some((entry) => entry?.id === id);
}
