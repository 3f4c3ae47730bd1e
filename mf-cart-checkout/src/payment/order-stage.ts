import type { PayableOrder } from "poshak/shared/api/orders";

export type ClosedStage = "unknown" | "paid" | "cash" | "cancelled" | "refund";

/** A backend with only the specification's fields says none of this, so its orders are payable. */
export function orderStage(order: PayableOrder | null): ClosedStage | "payable" {
  if (!order) return "unknown";
  if (order.status === "Cancelled" || order.status === "Returned") {
    return order.paymentStatus === "Refund due" ? "refund" : "cancelled";
  }
  if (["Paid", "Refund due", "Refunded"].includes(order.paymentStatus ?? "")) return "paid";
  return order.paymentMethod === "cod" ? "cash" : "payable";
}
