import { crossesFreeDelivery, deliveryAfterEdit } from "@poshak/admin-contracts/order-delivery";
import { deliveryRate } from "poshak/shared/contracts/delivery-rate";
import type { Database } from "../kernel/tables";
import type { By } from "../orders/acting-as";
import { chargeEntries } from "../orders/charge-order";
import { enter, figuresOf, readLedger } from "../orders/ledger";
import type { Order } from "../orders/tables";
import { findRatedCity } from "../places/thana-charges";

/**
 * After pieces were reversed on an order that has not shipped, charges for delivery as an edit to
 * the same pieces would have. Says whether the charge was the rule's to decide.
 */
export async function followFreeDelivery(
  trx: Database,
  order: Order,
  note: string,
  by: By,
): Promise<boolean> {
  if (order.freeDeliveryFrom === null || order.deliveryIsSet) return false;
  if (order.status !== "Pending" && order.status !== "Processing") return false;
  const now = figuresOf(await readLedger(trx, order.id));
  const { cityId } = order;
  const rate = deliveryRate(await findRatedCity(trx, cityId), order).charge;
  const isDue =
    now.deliveryCharge !== order.deliveryCharge || crossesFreeDelivery(order, now.subtotal);
  if (!isDue) return false;

  const due = deliveryAfterEdit(order, { cityId, rate, subtotal: now.subtotal }, isDue);
  const deliveryDiscount = Math.min(due.deliveryDiscount, due.deliveryCharge);
  const discount = now.discount - now.deliveryDiscount + deliveryDiscount;
  const charges = { ...now, ...due, deliveryDiscount, discount, shares: [] };
  const entries = chargeEntries(now, charges).map((entry) => ({ ...entry, note }));
  await enter(trx, order, entries, by);
  return true;
}
