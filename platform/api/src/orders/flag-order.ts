import type { Database } from "../kernel/tables";
import type { By } from "./acting-as";
import { saveOrder } from "./save-order";
import type { Order } from "./tables";

/**
 * Puts a locked order before staff, beside any reasons that it is already held for. It cannot be
 * confirmed or shipped until they release it.
 */
export function flagOrder(trx: Database, order: Order, reason: string, by: By): Promise<Order> {
  const known = order.attention ?? "";
  const attention = known.includes(reason) ? known : `${known} ${reason}`.trim();
  return saveOrder(trx, order, { attention, text: `Put on hold: ${reason}` }, by);
}
