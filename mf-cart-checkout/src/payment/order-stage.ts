import type { PayableOrder } from "poshak/shared/api/orders";

export type ClosedStage =
  "unknown" | "paid" | "part" | "cash" | "returned" | "cancelled" | "refund" | "refunded";
export type Stage = ClosedStage | "payable";

type Standing = Pick<PayableOrder, "status" | "paymentMethod" | "paymentStatus">;

/** A backend with only the core fields says none of this, so its orders are payable. */
export function orderStage(order: Standing | null): Stage {
  if (!order) return "unknown";
  const { status, paymentMethod, paymentStatus } = order;
  if (status === "Returned") return "returned";
  if (status === "Cancelled") {
    if (paymentStatus === "Refunded") return "refunded";
    return paymentStatus === "Refund due" ? "refund" : "cancelled";
  }
  if (paymentStatus === "Paid" || paymentStatus === "Refund due") return "paid";
  if (paymentMethod === "cod") return "cash";
  if (paymentStatus === "Refunded") return "refunded";
  return paymentStatus === "Partly paid" ? "part" : "payable";
}

/** Whether the order went ahead, so that its pieces no longer belong in the cart. */
export function isBought(stage: Stage): boolean {
  return stage === "paid" || stage === "part" || stage === "cash" || stage === "returned";
}
