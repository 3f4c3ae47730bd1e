import { expect, test } from "vitest";
import { orderStage } from "./order-stage";

test.each([
  [null, null, null, "payable"],
  ["Pending", "stripe", "Unpaid", "payable"],
  ["Shipped", "stripe", "Paid", "paid"],
  ["Pending", "sslcommerz", "Refund due", "paid"],
  ["Processing", "sslcommerz", "Partly paid", "part"],
  ["Pending", "stripe", "Refunded", "refunded"],
  ["Cancelled", "stripe", "Refunded", "refunded"],
  ["Pending", "cod", "Refunded", "cash"],
  ["Returned", "stripe", "Refund due", "returned"],
  ["Pending", null, "Pending", "payable"],
  ["Pending", "cod", "Unpaid", "cash"],
  ["Pending", "cod", "Partly paid", "cash"],
  ["Cancelled", "stripe", "Unpaid", "cancelled"],
  ["Cancelled", "stripe", "Refund due", "refund"],
])("an order that is %s, by %s and %s is %s", (status, paymentMethod, paymentStatus, stage) => {
  expect(orderStage({ status, paymentMethod, paymentStatus })).toBe(stage);
});
