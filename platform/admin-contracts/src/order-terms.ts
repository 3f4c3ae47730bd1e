export const PAYMENT_KINDS = ["advance", "cash", "online", "refund"] as const;
export type PaymentKind = (typeof PAYMENT_KINDS)[number];

/** These add up to an order's total. Those that lower it are negative. */
export const CHARGE_KINDS = [
  "goods",
  "returned",
  "written-off",
  "discount",
  "delivery",
  "delivery-discount",
] as const;

/** What others kept for carrying the order or its money. They are negative, and no part of its total. */
export const FEE_KINDS = ["courier-fee", "cash-fee", "gateway-fee"] as const;

/** `collected` goes from the shopper to the courier, and `cash` from the courier to the shop. */
export const ENTRY_KINDS = [
  ...CHARGE_KINDS,
  "cancelled",
  "collected",
  ...PAYMENT_KINDS,
  ...FEE_KINDS,
] as const;
export type EntryKind = (typeof ENTRY_KINDS)[number];

export const ENTRY_NAMES: Record<EntryKind, string> = {
  goods: "Goods",
  returned: "Came back",
  "written-off": "Came back damaged",
  discount: "Discount",
  delivery: "Delivery charge",
  "delivery-discount": "Discount on delivery",
  cancelled: "Order cancelled",
  collected: "Customer paid the courier",
  cash: "Courier paid you",
  advance: "Customer paid you",
  online: "Customer paid online",
  refund: "You refunded",
  "courier-fee": "Courier's delivery fee",
  "cash-fee": "Courier's cash fee",
  "gateway-fee": "Payment gateway's fee",
};

/** Returned means refused at the door. A delivered parcel stays so, whatever comes back later. */
export const PARCEL_STATES = [
  "Pending",
  "Processing",
  "Shipped",
  "Delivered",
  "Cancelled",
  "Returned",
] as const;
export type ParcelState = (typeof PARCEL_STATES)[number];

/** How the money stands that a shopper says they sent to the shop's wallet. */
export const ORDER_CLAIM_STATES = ["open", "confirmed", "rejected"] as const;
export type OrderClaimState = (typeof ORDER_CLAIM_STATES)[number];

export const STAFF_SOURCES = ["phone", "messenger", "whatsapp", "instagram", "other"] as const;
export const ORDER_SOURCES = ["web", ...STAFF_SOURCES] as const;
export type OrderSource = (typeof ORDER_SOURCES)[number];

/** A released back office rejects an order that lists any other, so this list cannot grow. */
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
