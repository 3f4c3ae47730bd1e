import { createStore, type Store } from "poshak/shared/runtime/stored";
import type { Poisha } from "../contracts/money";

export interface PastOrder {
  trackingId: string;
  /** Epoch milliseconds. */
  placedAt: number;
  total: Poisha;
  /** Shows the shop that the order is this browser's: `ORDER_ID`, or its private link's key. */
  proof?: string;
}

const MAX_REMEMBERED = 20;

/** The orders placed in this browser, newest first. Checkout writes them and tracking shows them. */
export const pastOrders: Store<PastOrder[]> = createStore({
  key: "personal:orders",
  read: (stored) => (Array.isArray(stored) ? stored.filter(isPastOrder) : []),
});

export function rememberOrder(order: PastOrder): void {
  forgetOrder(order.trackingId);
  pastOrders.update((orders) => [order, ...orders].slice(0, MAX_REMEMBERED));
}

export function forgetOrder(trackingId: string): void {
  pastOrders.update((orders) => orders.filter((order) => order.trackingId !== trackingId));
}

function isPastOrder(entry: unknown): entry is PastOrder {
  const { trackingId, placedAt, total } = Object(entry) as Record<string, unknown>;
  return typeof trackingId === "string" && Number.isFinite(placedAt) && Number.isFinite(total);
}
