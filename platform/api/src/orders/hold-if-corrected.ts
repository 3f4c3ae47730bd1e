import { notFound } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { cityNames } from "../places/cities";
import type { By } from "./acting-as";
import { type Recipient, storedForm } from "./check-recipient";
import { describeChanges } from "./describe-changes";
import { flagOrder } from "./flag-order";
import { lockOrder } from "./lock-order";
import type { Order } from "./tables";

export type TypedDetails = Recipient & Partial<Pick<Order, "discount" | "deliveryCharge">>;

const RESENT = "It was sent again with other details, which were not applied.";

/**
 * Whoever got no reply may correct the address before trying again. The first order
 * stands, since a new city would change its total, but it must not ship before staff have seen
 * the correction. An order that has changed since it was placed is left alone.
 */
export async function holdIfCorrected(
  trx: Database,
  id: number,
  typed: TypedDetails,
  by: By,
): Promise<Order> {
  const order = await lockOrder(trx, { id });
  if (!order) throw notFound("This order");
  if (!isAsPlaced(order)) return order;

  const resent = { ...typed, ...storedForm(typed) };
  const cityName = await cityNames(trx);
  const changes = describeChanges(
    { ...order, city: cityName(order.cityId) },
    { ...resent, city: cityName(resent.cityId) },
  );
  if (changes.length === 0) return order;

  return flagOrder(trx, order, [RESENT, ...changes].join(" "), by);
}

/** A hold that the checkout itself made is an order's first change. */
function isAsPlaced({ version, attention }: Order): boolean {
  return version === 0 || (version === 1 && attention !== null && !attention.includes(RESENT));
}
