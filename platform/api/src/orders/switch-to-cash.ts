import type { Database } from "../kernel/tables";
import type { By } from "./acting-as";
import { assertAllowed } from "./order-rules";
import { saveOrder } from "./save-order";
import type { Order } from "./tables";

/** Makes a locked, unpaid online order a cash order, which does not expire. */
export async function switchToCash(trx: Database, order: Order, by: By): Promise<Order> {
  assertAllowed("switch-to-cash", order);
  return saveOrder(trx, order, { paymentMethod: "cod", text: "Switched to cash on delivery." }, by);
}
