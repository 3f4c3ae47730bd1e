import { POISHA_PER_TAKA, type Poisha } from "./money";
import type { OrderStatus, PaymentStatus } from "./order-states";

export interface OrderMoney {
  status: OrderStatus;
  total: Poisha;
  /** Received, less refunds. */
  paid: Poisha;
}

export function wholeTaka(amount: Poisha): Poisha {
  return Math.floor(amount / POISHA_PER_TAKA) * POISHA_PER_TAKA;
}

/** Couriers collect whole taka, so the shop forgoes any poisha. */
export function toCollect(order: OrderMoney): Poisha {
  return wholeTaka(Math.max(owed(order) - order.paid, 0));
}

export function refundDue(order: OrderMoney): Poisha {
  return Math.max(order.paid - owed(order), 0);
}

export function paymentStatus(order: OrderMoney & { refunded: Poisha }): PaymentStatus {
  const isUndone = order.status === "Cancelled" || order.status === "Returned";
  if (refundDue(order) > 0) return "Refund due";
  if (order.refunded > 0 && (isUndone || order.paid === 0)) return "Refunded";
  if (toCollect(order) > 0) return order.paid > 0 ? "Partly paid" : "Unpaid";
  return isUndone && order.paid === 0 ? "Unpaid" : "Paid";
}

/**
 * The discount and delivery charge after a return, unless staff say otherwise. The discount shrinks
 * with the goods. When everything comes back, the shop keeps what was paid towards delivery.
 */
export function chargesAfterReturn(
  order: { subtotal: Poisha; discount: Poisha; deliveryCharge: Poisha; paid: Poisha },
  kept: { subtotal: Poisha; pieces: number },
): { discount: Poisha; deliveryCharge: Poisha } {
  if (kept.pieces === 0) {
    return { discount: 0, deliveryCharge: Math.min(order.deliveryCharge, wholeTaka(order.paid)) };
  }
  const discount =
    kept.subtotal < order.subtotal
      ? wholeTaka((order.discount * kept.subtotal) / order.subtotal)
      : order.discount;
  const most = wholeTaka(kept.subtotal + order.deliveryCharge);
  return { discount: Math.min(discount, most), deliveryCharge: order.deliveryCharge };
}

function owed(order: OrderMoney): Poisha {
  return order.status === "Cancelled" ? 0 : order.total;
}
