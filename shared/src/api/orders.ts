import type { Locale } from "../contracts/locale";
import { type Poisha, toPoisha } from "../contracts/money";
import { orderByIdSchema, trackingSchema } from "../contracts/orders";
import type { Api } from "../contracts/transport";
import { callOrNull } from "./call";

/** Statuses are those of `contracts/order-states`, but another backend may send any text. */
export interface PayableOrder {
  total: Poisha;
  email: string | null;
  phone: string | null;
  status: string | null;
  paymentMethod: string | null;
  paymentStatus: string | null;
  trackingId: string | null;
}

export interface TrackedLine {
  picture: string | null;
  name: string;
  colour: string | null;
  size: string | null;
  quantity: number;
  unitPrice: Poisha;
}

export interface TrackedOrder {
  trackingId: string;
  number: string | null;
  status: string;
  shipmentStatus: string | null;
  paymentStatus: string | null;
  courier: string | null;
  /** An ISO date. */
  expectedOn: string | null;
  total: Poisha;
  /** These three are null when the backend does not say. */
  deliveryCharge: Poisha | null;
  discount: Poisha | null;
  due: Poisha | null;
  lines: TrackedLine[];
}

export async function fetchOrder(api: Api, orderId: string): Promise<PayableOrder | null> {
  const request = { path: "/api/Order/GetOrderbyId", query: { orderId } };
  const order = await callOrNull(api, request, orderByIdSchema);
  if (!order) return null;
  return {
    total: toPoisha(order.TOTAL_AMOUNT),
    email: order.Shipment?.EMAIL ?? null,
    phone: order.Shipment?.PHONE ?? null,
    status: order.STATUS ?? null,
    paymentMethod: order.PAYMENT_METHOD ?? null,
    paymentStatus: order.PaymentStatus ?? null,
    trackingId: order.Tracking?.toString() ?? null,
  };
}

export async function trackOrder(
  api: Api,
  trackingNo: string,
  locale: Locale,
): Promise<TrackedOrder | null> {
  const request = { path: "/api/Order/GetOrderInfobyTracking", query: { trackingNo } };
  const order = await callOrNull(api, request, trackingSchema);
  if (!order) return null;
  return {
    trackingId: String(order.TrackingNumber),
    number: order.OrderNumber?.toString() ?? null,
    status: order.OrderStatus || "Pending",
    shipmentStatus: order.ShipmentStatus ?? null,
    paymentStatus: order.PaymentStatus ?? null,
    courier: order.Carrier ?? null,
    expectedOn: order.DeliveryDate ?? null,
    total: toPoisha(order.TotalAmount),
    deliveryCharge: optionalAmount(order.DeliveryCharge),
    discount: optionalAmount(order.Discount),
    due: optionalAmount(order.AmountDue),
    lines: (order.Items ?? []).map((item) => ({
      picture: item.PrimaryImageUrl ?? null,
      name: (locale === "bn" && item.ProductNameBn) || item.ProductName,
      colour: item.Color ?? null,
      size: item.Size ?? null,
      quantity: item.Quantity,
      unitPrice: toPoisha(item.UnitPrice),
    })),
  };
}

function optionalAmount(taka: number | undefined): Poisha | null {
  return taka === undefined ? null : toPoisha(taka);
}
