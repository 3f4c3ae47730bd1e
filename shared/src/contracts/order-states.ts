/** The way of an order that goes well. Completed means delivered and paid. */
export const ORDER_STEPS = ["Pending", "Processing", "Shipped", "Delivered", "Completed"] as const;
export const ORDER_STATUSES = [...ORDER_STEPS, "Cancelled", "Returned"] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export const PAYMENT_STATUSES = [
  "Unpaid",
  "Partly paid",
  "Paid",
  "Refund due",
  "Refunded",
] as const;
export type PaymentStatus = (typeof PAYMENT_STATUSES)[number];

/** The methods that the core calls know. A shop may list more in `features.onlineMethods`. */
export const PAYMENT_METHODS = ["cod", "sslcommerz", "stripe"] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];
