import type { Database } from "../core/tables";
import { moveStock } from "../stock/move-stock";
import { readLines } from "./order-lines";
import { assertAllowed } from "./order-rules";
import { type By, saveOrder } from "./save-order";
import type { Order } from "./tables";

/** Cancels a locked order and returns its stock. Refuses a second time, or once it has shipped. */
export async function cancelOrder(
  trx: Database,
  order: Order,
  reason: string,
  by: By,
): Promise<Order> {
  assertAllowed("cancel", order);
  if (!order.isTest) {
    const lines = await readLines(trx, order.id);
    await moveStock(trx, lines, { reason: "cancel", orderId: order.id, ...by });
  }
  const text = `Cancelled the order. ${reason}`.trim();
  return saveOrder(trx, order, { status: "Cancelled", text }, by);
}
