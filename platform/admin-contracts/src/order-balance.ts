import { type Poisha, wholeTaka } from "poshak/shared/contracts/money";
import type { OrderStatus, PaymentStatus } from "poshak/shared/contracts/order-states";
import { earnsFreeDelivery } from "poshak/shared/contracts/promises";

export interface OrderMoney {
  status: OrderStatus;
  total: Poisha;
  /** What has reached the shop, less refunds. */
  paid: Poisha;
  /** Collected at the door, and not yet paid to the shop. */
  withCourier: Poisha;
}

/** What the shopper has handed to the shop or a courier, less refunds. */
export function shopperPaid(order: Pick<OrderMoney, "paid" | "withCourier">): Poisha {
  return order.paid + order.withCourier;
}

/** What the shopper owes. Couriers collect whole taka, so the shop forgoes any poisha. */
export function amountDue(order: OrderMoney): Poisha {
  return wholeTaka(Math.max(owed(order) - shopperPaid(order), 0));
}

/** What the shop has yet to receive, from the shopper and the courier together. */
export function toCollect(order: OrderMoney): Poisha {
  return amountDue(order) + order.withCourier;
}

/** What the shopper says they have sent. It is part of no other figure until staff confirm it. */
export function uncheckedAmount(order: { claimState: string | null; claimAmount: Poisha }): Poisha {
  return order.claimState === "open" ? order.claimAmount : 0;
}

interface OrderDelivery {
  subtotal: Poisha;
  deliveryCharge: Poisha;
  freeDeliveryFrom?: Poisha | null;
}

/** Its goods reach the amount that it was promised free delivery from, and staff charge nothing. */
export function hasFreeDelivery(order: OrderDelivery): boolean {
  return order.deliveryCharge === 0 && earnsFreeDelivery(order.subtotal, order.freeDeliveryFrom);
}

/** The charge comes with the city, unless it is named or free. No total is final until then. */
export function deliveryToBeAdded(
  order: OrderDelivery & { cityId: number | null; deliveryIsSet?: boolean | number },
): boolean {
  const isSettled = order.deliveryIsSet || hasFreeDelivery(order);
  return order.cityId === null && order.deliveryCharge === 0 && !isSettled;
}

export function refundDue(order: OrderMoney): Poisha {
  return Math.max(shopperPaid(order) - owed(order), 0);
}

/** As the shop sees it: cash counts once the courier has paid it out. */
export function paymentStatus(order: OrderMoney & { refunded: Poisha }): PaymentStatus {
  const isUndone = order.status === "Cancelled" || order.status === "Returned";
  if (refundDue(order) > 0) return "Refund due";
  if (order.refunded > 0 && (isUndone || order.paid === 0)) return "Refunded";
  if (toCollect(order) > 0) return order.paid > 0 ? "Partly paid" : "Unpaid";
  return isUndone && order.paid === 0 ? "Unpaid" : "Paid";
}

/** As the shopper sees it: cash counts from the moment it is paid at the door. */
export function shopperPaymentStatus(order: OrderMoney & { refunded: Poisha }): PaymentStatus {
  return paymentStatus({ ...order, paid: shopperPaid(order), withCourier: 0 });
}

function owed(order: OrderMoney): Poisha {
  return order.status === "Cancelled" ? 0 : order.total;
}
