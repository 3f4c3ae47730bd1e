import type { Database } from "../core/tables";
import { type By, saveOrder } from "./save-order";
import type { Order } from "./tables";

/** Puts a locked order before staff. It cannot be confirmed or shipped until they release it. */
export function flagOrder(trx: Database, order: Order, reason: string, by: By): Promise<Order> {
  return saveOrder(trx, order, { attention: reason, text: `Put on hold: ${reason}` }, by);
}
