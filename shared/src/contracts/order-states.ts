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

export const PAYMENT_METHODS = ["cod", "sslcommerz", "stripe"] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

export const PAYMENT_KINDS = ["advance", "cash", "online", "refund"] as const;
export type PaymentKind = (typeof PAYMENT_KINDS)[number];

export const STAFF_SOURCES = ["phone", "messenger", "whatsapp", "instagram", "other"] as const;
export const ORDER_SOURCES = ["web", ...STAFF_SOURCES] as const;
export type OrderSource = (typeof ORDER_SOURCES)[number];

export const ORDER_ACTIONS = [
  "confirm",
  "ship",
  "deliver",
  "cancel",
  "return",
  "edit",
  "shipment",
  "adjust",
  "advance",
  "cash",
  "refund",
  "switch-to-cash",
  "release",
  "note",
] as const;
export type OrderAction = (typeof ORDER_ACTIONS)[number];

export const COURIER_SHEETS = ["steadfast", "pathao"] as const;
export type CourierSheet = (typeof COURIER_SHEETS)[number];
