import { moveStock } from "../catalog/stock/move-stock";
import type { Database } from "../kernel/tables";
import type { By } from "./acting-as";
import { enter } from "./ledger";
import { readLines } from "./order-lines";
import { assertAllowed } from "./order-rules";
import { setParcel } from "./parcels";
import { saveOrder } from "./save-order";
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
  await enter(trx, order, [{ kind: "cancelled", amount: -order.total, note: reason }], by);
  await setParcel(trx, { orderId: order.id, exchange: 0 }, { state: "Cancelled", toCollect: 0 });
  const text = `Cancelled the order. ${reason}`.trim();
  return saveOrder(trx, order, { text }, by);
}
