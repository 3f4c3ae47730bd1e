import { cityNames } from "../cities/city-names";
import type { Database } from "../core/tables";
import { describeChanges } from "./back-office/describe-changes";
import { type Recipient, storedForm } from "./check-recipient";
import { flagOrder } from "./flag-order";
import { lockOrder } from "./lock-order";
import type { By } from "./save-order";
import type { Order } from "./tables";

/**
 * Whoever got no reply may correct the address before trying again. The first order
 * stands, since a new city would change its total, but it must not ship before staff have seen
 * the correction. An order that has changed since it was placed is left alone.
 */
export async function holdIfCorrected(
  trx: Database,
  earlier: Order,
  typed: Recipient & Partial<Pick<Order, "discount" | "deliveryCharge">>,
  by: By,
): Promise<Order> {
  const order = await lockOrder(trx, { id: earlier.id });
  if (order?.version !== 0) return earlier;

  const resent = { ...typed, ...storedForm(typed) };
  const cityName = await cityNames(trx);
  const changes = describeChanges(
    { ...order, city: cityName(order.cityId) },
    { ...resent, city: cityName(resent.cityId) },
  );
  if (changes.length === 0) return order;

  const lead = "It was sent again with other details, which were not applied.";
  return flagOrder(trx, order, [lead, ...changes].join(" "), by);
}
