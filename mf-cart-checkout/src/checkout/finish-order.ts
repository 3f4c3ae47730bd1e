import type { Cart } from "poshak/shared/cart/line";
import { rememberOrder } from "poshak/shared/cart/past-orders";
import { decreaseLine } from "poshak/shared/cart/rules";
import type { Poisha } from "poshak/shared/contracts/money";
import type { BusEvents } from "poshak/shared/runtime/bus";
import { cart } from "poshak/shared/runtime/cart";
import { noteBought } from "../buy-now/bought";
import { forgetCode } from "../phone-code/awaited-code";
import { forgetOrdered } from "../send-money/wallet-draft";
import { isBuyNow } from "./basket";
import { publishOrderPlaced } from "./checkout-events";
import { clearDraft } from "./draft";

export interface PlacedOrder {
  orderId: string;
  trackingId: string;
  total: Poisha;
  lines: Cart;
}

export type Payment = BusEvents["order-placed"]["payment"];

export function finishOrder(order: PlacedOrder, payment: Payment): void {
  const { orderId, trackingId, total, lines } = order;
  if (trackingId) rememberOrder({ trackingId, total, placedAt: Date.now(), proof: orderId });
  takeOutOfBasket(lines, trackingId);
  clearDraft();
  forgetCode();
  forgetOrdered();
  publishOrderPlaced({ trackingId, lines, total, payment });
}

/** Takes out only what was bought, since another tab may have added to the cart. */
export function takeOutOfBasket(lines: Cart, trackingId: string): void {
  if (isBuyNow(lines)) noteBought(lines, trackingId);
  else
    cart.update((current) =>
      lines.reduce((rest, line) => decreaseLine(rest, line, line.quantity), current),
    );
}

export function successPath(trackingId: string): string {
  return trackingId ? `/order-success/${encodeURIComponent(trackingId)}` : "/order-success";
}
