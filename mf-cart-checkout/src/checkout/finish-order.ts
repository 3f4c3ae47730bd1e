import type { Cart } from "poshak/shared/cart/line";
import { rememberOrder } from "poshak/shared/cart/past-orders";
import { decreaseLine } from "poshak/shared/cart/rules";
import type { Poisha } from "poshak/shared/contracts/money";
import { cart } from "poshak/shared/runtime/cart";
import { clearDraft } from "./draft";

export interface PlacedOrder {
  orderId: string;
  trackingId: string;
  total: Poisha;
  lines: Cart;
}

/** Takes only what was bought out of the cart, since another tab may have added to it. */
export function finishOrder({ trackingId, total, lines }: PlacedOrder): void {
  if (trackingId) rememberOrder({ trackingId, total, placedAt: Date.now() });
  cart.update((current) =>
    lines.reduce((rest, line) => decreaseLine(rest, line, line.quantity), current),
  );
  clearDraft();
}

export function successPath(trackingId: string): string {
  return trackingId ? `/order-success/${encodeURIComponent(trackingId)}` : "/order-success";
}

export function paymentPath(orderId: string): string {
  return `/payment/${encodeURIComponent(orderId)}`;
}
