import type { PayableOrder } from "poshak/shared/api/orders";

export type ClosedStage = "unknown" | "paid" | "cash" | "cancelled" | "refund";

/** A backend with only the core fields says none of this, so its orders are payable. */
export function orderStage(order: PayableOrder | null): ClosedStage | "payable" {
  if (!order) return "unknown";
  if (order.status === "Cancelled" || order.status === "Returned") {
    return order.paymentStatus === "Refund due" ? "refund" : "cancelled";
  }
  const { paymentMethod, paymentStatus } = order;
  if (paymentMethod === "cod") return paymentStatus === "Paid" ? "paid" : "cash";
  return !paymentStatus || paymentStatus === "Unpaid" ? "payable" : "paid";
}
