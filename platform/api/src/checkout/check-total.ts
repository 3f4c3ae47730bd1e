import { hasFreeDelivery } from "@poshak/admin-contracts/order-balance";
import type { Poisha } from "poshak/shared/contracts/money";
import { Refusal } from "../kernel/refusal";
import type { Order } from "../orders/tables";
import type { OrderForm } from "./order-form";

/**
 * Refuses an order that is not the one that the shopper saw. A sender that knows nothing of free
 * delivery can only add the city's `rate`, and no retry would change that, so it is let off the rate.
 */
export function checkTotal(order: Order, form: OrderForm, rate: Poisha): void {
  const isFree = hasFreeDelivery(order);
  const isLetOff = isFree && form.freeDelivery === undefined && form.total === order.total + rate;
  // With no city the totals agree even if the charge that the shopper saw waived is to be added.
  const isLost = form.freeDelivery === true && !isFree;
  if ((order.total === form.total || isLetOff) && !isLost) return;
  throw new Refusal("total-changed", "The total has changed. Please check it and order again.");
}
