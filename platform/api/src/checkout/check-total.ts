import { hasFreeDelivery } from "@poshak/admin-contracts/order-balance";
import type { Poisha } from "poshak/shared/contracts/money";
import { Refusal } from "../kernel/refusal";
import type { Order } from "../orders/tables";
import type { OrderForm } from "./order-form";

type Charged = Pick<Order, "subtotal" | "deliveryCharge" | "total" | "freeDeliveryFrom">;

/**
 * Refuses an order that is not the one that the shopper saw. A sender that knows nothing of free
 * delivery or thanas can only add one of the `rates`, and no retry would change that. So it is let
 * off what that is above the charge.
 */
export function checkTotal(order: Charged, form: OrderForm, rates: Poisha[]): void {
  const isFree = hasFreeDelivery(order);
  const isLetOff =
    form.freeDelivery === undefined &&
    form.total > order.total &&
    rates.includes(form.total - order.total + order.deliveryCharge);
  // With no city the totals agree even if the charge that the shopper saw waived is to be added.
  const isLost = form.freeDelivery === true && !isFree;
  if ((order.total === form.total || isLetOff) && !isLost) return;
  throw new Refusal("total-changed", "The total has changed. Please check it and order again.");
}
