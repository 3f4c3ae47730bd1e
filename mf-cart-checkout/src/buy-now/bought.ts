import { type Cart, lineKey } from "poshak/shared/cart/line";
import { createPersonalStore } from "poshak/shared/storage/personal-store";

const MAX_KEPT = 10;

interface Bought {
  /** A line's key. */
  key: string;
  trackingId: string;
  /** Epoch milliseconds. */
  at: number;
}

/** The latest pieces bought with Buy Now. It ends their open checkouts, as an emptied cart would. */
export const bought = createPersonalStore<Bought[]>({
  name: "bought-now",
  read: (stored) => (Array.isArray(stored) ? stored.filter((one) => one?.trackingId) : []),
});

export function noteBought(lines: Cart, trackingId: string): void {
  const pieces = lines.map((line) => ({ key: lineKey(line), trackingId, at: Date.now() }));
  bought.update((earlier) => [...pieces, ...earlier].slice(0, MAX_KEPT));
}
