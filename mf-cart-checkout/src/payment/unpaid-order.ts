import { isApiError } from "poshak/shared/api/api-error";
import type { PayableOrder } from "poshak/shared/api/orders";
import { forgetOrder, rememberOrder } from "poshak/shared/cart/past-orders";
import { readCart, writeCart } from "poshak/shared/cart/stored-cart";
import { api } from "poshak/shared/runtime/api";
import { createStore, type Store } from "poshak/shared/runtime/stored";
import { finishOrder, type PlacedOrder } from "../checkout/finish-order";
import { orderStage } from "./order-stage";

/** The online order that this browser placed and has not seen paid. Its lines are still in the cart. */
export const unpaidOrder: Store<PlacedOrder | null> = createStore<PlacedOrder | null>({
  key: "personal:unpaid-order",
  read(stored) {
    const { orderId, trackingId, total, lines } = Object(stored) as Record<string, unknown>;
    if (typeof orderId !== "string" || typeof trackingId !== "string") return null;
    return typeof total === "number"
      ? { orderId, trackingId, total, lines: readCart(lines) }
      : null;
  },
  write: (order) => order && { ...order, lines: writeCart(order.lines) },
});

export function awaitPayment(order: PlacedOrder): void {
  rememberOrder({ trackingId: order.trackingId, total: order.total, placedAt: Date.now() });
  unpaidOrder.update(() => order);
}

/** Stops waiting for the order, if it is this browser's, and says whether it was. */
export function settleUnpaidOrder(orderId: string, bought: boolean): boolean {
  const order = unpaidOrder.get();
  if (order?.orderId !== orderId) return false;
  unpaidOrder.update(() => null);
  if (bought) finishOrder(order);
  return true;
}

function isBought(order: PayableOrder | null): boolean {
  return orderStage(order) === "paid" || orderStage(order) === "cash";
}

/** A shopper who paid and closed the tab must not find the same pieces still in the cart. */
export async function followUnpaidOrder(): Promise<void> {
  const orderId = unpaidOrder.get()?.orderId;
  if (!orderId) return;
  const { fetchOrder } = await import("poshak/shared/api/orders");
  const order = await fetchOrder(api, orderId);
  if (orderStage(order) !== "payable") settleUnpaidOrder(orderId, isBought(order));
}

/** Frees the stock that the unpaid order holds. Gives its id if it turns out to be paid after all. */
export async function giveUpUnpaidOrder(): Promise<string | undefined> {
  const order = unpaidOrder.get();
  if (!order) return;
  const { cancelUnpaidOrder } = await import("poshak/shared/api/payments");
  try {
    await cancelUnpaidOrder(api, order.orderId);
    forgetOrder(order.trackingId);
  } catch (error) {
    if (!isApiError(error) || error.status === undefined) throw error;
    if (error.status === 409) return order.orderId;
    // The provider is down, or this backend cannot cancel. The order will expire by itself.
  }
  settleUnpaidOrder(order.orderId, false);
}
