import { moveStock } from "../catalog/stock/move-stock";
import type { Database } from "../kernel/tables";
import type { By } from "../orders/acting-as";
import { readLines } from "../orders/order-lines";
import { isUnfunded } from "../orders/order-rules";
import { setParcel } from "../orders/parcels";
import { saveOrder } from "../orders/save-order";
import type { Order } from "../orders/tables";
import { planMoves } from "./wanted-lines";

/** Makes an order Pending again once its cancellation is reversed, if its pieces are still there. */
export async function reopenOrder(
  trx: Database,
  order: Order,
  said: string,
  by: By,
): Promise<Order> {
  const moves = await planMoves(trx, await readLines(trx, order.id), []);
  await moveStock(trx, moves, { reason: "sale", orderId: order.id, ...by });
  await setParcel(trx, { orderId: order.id, exchange: 0 }, { state: "Pending" });
  if (!isUnfunded({ ...order, status: "Pending" })) {
    return saveOrder(trx, order, { text: `Reopened the order. ${said}` }, by);
  }
  // Its time to pay runs from when it was placed, so it cannot be paid online again.
  const text = `Reopened the order, as cash on delivery. ${said}`;
  return saveOrder(trx, order, { paymentMethod: "cod", text }, by);
}
