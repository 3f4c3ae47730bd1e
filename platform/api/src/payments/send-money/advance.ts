import { shopperPaid } from "@poshak/admin-contracts/order-balance";
import type { Poisha } from "poshak/shared/contracts/money";
import { advanceDue } from "poshak/shared/contracts/send-money";
import { formatMoney } from "poshak/shared/text/money";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { flagOrder } from "../../orders/flag-order";
import type { OrderPatch } from "../../orders/save-order";
import type { Order } from "../../orders/tables";
import { type Offer, readOffer } from "./settings";
import { WORDS } from "./words";

const NOT_FOUND = "The delivery charge that it must pay in advance was not found.";

export type Delivery = Pick<Order, "cityId" | "deliveryCharge" | "deliveryDiscount">;

/** What this order must send first if it is to be paid in cash. */
export function advanceOf(offer: Offer | undefined, order: Delivery): Poisha {
  const delivery = order.deliveryCharge - order.deliveryDiscount;
  return offer ? advanceDue(offer.advanceIn, order.cityId, delivery) : 0;
}

/** Otherwise ordering online and then switching to cash would be a way round the advance. */
export async function assertNeedsNoAdvance(db: Database, order: Order): Promise<void> {
  const advance = advanceOf(await readOffer(db), order);
  if (advance === 0) return;
  const message = WORDS[order.locale].advanceAtCheckout(formatMoney(advance, order.locale));
  throw new Refusal("advance-required", message);
}

/** Otherwise an invented id would be another, since a rejection leaves a plain cash order. */
export async function holdForAdvance(trx: Database, order: Order, by: By): Promise<void> {
  if (order.status !== "Pending") return;
  const isMissing = shopperPaid(order) < advanceOf(await readOffer(trx), order);
  if (isMissing) await flagOrder(trx, order, NOT_FOUND, by);
}

/** Ends that hold, and no other. */
export function liftAdvanceHold({ attention }: Order): OrderPatch {
  return { attention: attention?.replace(NOT_FOUND, "").trim() || null };
}
