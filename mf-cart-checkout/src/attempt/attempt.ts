import type { Cart } from "poshak/shared/cart/line";
import { readCart, writeCart } from "poshak/shared/cart/stored-cart";
import { createStore, type Store } from "poshak/shared/runtime/stored";
import type { Draft } from "../checkout/draft";

/** An order that was sent and has had no answer. It outlives reloads and is shared by tabs. */
export interface Attempt {
  key: string;
  /** Missing if an earlier release sent the order, since that kept only the key. */
  sent?: Sent | undefined;
}

interface Sent {
  lines: Cart;
  /** From `detailsOf`. */
  details: string;
  /** Epoch milliseconds. */
  at: number;
}

/** Stored by itself, where every release looks for it. */
export const unansweredKey: Store<string | null> = createStore({
  key: "personal:order-key",
  read: (stored) =>
    typeof stored === "string" && /^key-[0-9a-f]{32}$/.test(stored) ? stored : null,
});

const lastSent = createStore<(Sent & { key: unknown }) | null>({
  key: "personal:order-attempt",
  read(stored) {
    const { key, lines, details, at } = Object(stored) as Record<string, unknown>;
    if (typeof details !== "string" || typeof at !== "number") return null;
    return { key, lines: readCart(lines), details, at };
  },
  write: (sent) => sent && { ...sent, lines: writeCart(sent.lines) },
});

export function openAttempt(): Attempt | undefined {
  const [key, sent] = [unansweredKey.get(), lastSent.get()];
  return key ? { key, sent: sent?.key === key ? sent : undefined } : undefined;
}

export function beginAttempt(key: string, sent: Sent): void {
  lastSent.update(() => ({ key, ...sent }));
  unansweredKey.update(() => key);
}

/** Says whether it was still open. Of several tabs that learn the answer, only one is told so. */
export function endAttempt(key: string): boolean {
  if (unansweredKey.get() !== key) return false;
  unansweredKey.update(() => null);
  lastSent.update(() => null);
  return true;
}

/** What the shopper typed and chose, for comparing. The coupon can come off by itself. */
export function detailsOf({ couponCode: _, ...typed }: Draft): string {
  return JSON.stringify(Object.values(typed).map((text) => text.trim()));
}
