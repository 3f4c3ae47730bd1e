import type { Database } from "../kernel/tables";
import type { By } from "./acting-as";
import { flagOrder } from "./flag-order";
import { assertAllowed } from "./order-rules";
import { holdsFor } from "./phone-proof";
import { saveOrder } from "./save-order";
import type { Order } from "./tables";

/** Makes a locked, unpaid online order a cash order, which does not expire. */
export async function switchToCash(
  trx: Database,
  order: Order,
  by: By,
  phoneProof = order.phoneProof,
): Promise<Order> {
  assertAllowed("switch-to-cash", order);
  const text = "Switched to cash on delivery.";
  const saved = await saveOrder(trx, order, { paymentMethod: "cod", phoneProof, text }, by);
  const [hold] = holdsFor(phoneProof);
  return hold ? flagOrder(trx, saved, hold, by) : saved;
}
