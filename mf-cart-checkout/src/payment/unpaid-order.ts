import { rememberOrder } from "poshak/shared/cart/past-orders";
import { type UnpaidOrder, unpaidOrder } from "poshak/shared/cart/unpaid-order";
import { api } from "poshak/shared/runtime/api";
import { finishOrder, type PlacedOrder } from "../checkout/finish-order";
import { type ClosedStage, isBought, orderStage, type Stage } from "./order-stage";

export function awaitPayment({ orderId, trackingId, total, lines }: PlacedOrder): void {
  rememberOrder({ trackingId, total, placedAt: Date.now(), proof: orderId });
  unpaidOrder.update(() => ({ orderId, trackingId, total, lines }));
}

/** Stops waiting for the order, if it is this browser's, and says whether it was. */
export function settleUnpaidOrder(orderId: string, stage: ClosedStage): boolean {
  const order = unpaidOrder.get();
  if (order?.orderId !== orderId) return false;
  unpaidOrder.update(() => null);
  if (isBought(stage)) finishOrder(order, stage === "cash" ? "cash" : "online");
  return true;
}

/** A shopper who paid and closed the tab must not find the same pieces still in the cart. */
export async function followUnpaidOrder(): Promise<void> {
  const order = unpaidOrder.get();
  if (!order) return;
  const stage = await askAbout(order);
  if (stage !== "payable") settleUnpaidOrder(order.orderId, stage);
}

async function askAbout({ orderId, trackingId }: UnpaidOrder): Promise<Stage> {
  const { fetchOrder, trackOrder } = await import("poshak/shared/api/orders");
  const order = await fetchOrder(api, orderId);
  if (!order || order.paymentStatus || !trackingId) return orderStage(order);
  // With only the core fields, tracking alone says how an order stands.
  return orderStage({ ...order, ...(await trackOrder(api, trackingId, "en")) });
}
