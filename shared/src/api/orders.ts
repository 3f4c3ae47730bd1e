import type { Locale } from "../contracts/locale";
import type { Taka } from "../contracts/money";
import { type Poisha, toPoisha } from "../contracts/money";
import type { Api } from "../contracts/transport";
import {
  orderByIdSchema,
  type TrackedItem,
  type TrackedParcel,
  trackingSchema,
} from "../core-calls/orders";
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

/** What a courier has reported of a parcel, and its own page about it, if the backend says. */
export interface TrackedWay {
  /** Oldest first. More kinds of step may be added. */
  steps?: { step: string; at: number }[] | undefined;
  courierUrl?: string | undefined;
}

/** A parcel that is sent in exchange. */
export interface TrackedReplacement extends TrackedWay {
  status: string;
  courier: string | null;
  consignment: string | null;
  expectedOn: string | null;
  /** What its courier will ask for. */
  due: Poisha;
  lines: TrackedLine[];
}

/** Its steps are those of the parcel that was first ordered. */
export interface TrackedOrder extends TrackedWay {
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
  /** The order has no city yet, so none of its amounts includes delivery. */
  deliveryToBeAdded?: boolean | undefined;
  freeDelivery?: boolean | undefined;
  /** What the order was promised, if the backend says. */
  deliveryDays?: number | undefined;
  returnDays?: number | undefined;
  /** Epoch milliseconds. Given while the order awaits an online payment. */
  heldUntil?: number | undefined;
  /** Money that the shopper says they sent: `open` until staff have `confirmed` or `rejected` it. */
  sentMoney?: { state: string; amount: Poisha; wallet: string | undefined } | undefined;
  lines: TrackedLine[];
  /** These are absent when the backend does not say. */
  consignment?: string | undefined;
  refundDue?: Poisha | undefined;
  returned?: TrackedLine[] | undefined;
  replacements?: TrackedReplacement[] | undefined;
  paid?: Poisha | undefined;
  requests?:
    | { canCancel: boolean; exchangeUntil?: number; faultsOnly: boolean; hasAsked: boolean }
    | undefined;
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
    deliveryToBeAdded: order.DeliveryToBeAdded,
    freeDelivery: order.FreeDelivery,
    deliveryDays: order.DeliveryDays,
    returnDays: order.ReturnDays,
    heldUntil: order.HeldUntil,
    sentMoney: order.SendMoney && {
      state: order.SendMoney.State,
      amount: toPoisha(order.SendMoney.Amount),
      wallet: order.SendMoney.Wallet,
    },
    paid: optionalAmount(order.AmountPaid) ?? undefined,
    requests: order.Requests && {
      canCancel: order.Requests.CanCancel,
      exchangeUntil: order.Requests.ExchangeUntil,
      faultsOnly: order.Requests.FaultsOnly,
      hasAsked: order.Requests.HasAsked,
    },
    lines: linesOf(order.Items ?? [], locale),
    consignment: order.Consignment ?? undefined,
    refundDue: optionalAmount(order.RefundDue) ?? undefined,
    returned: order.ReturnedItems && linesOf(order.ReturnedItems, locale),
    ...wayOf(order.Parcels?.find((parcel) => !parcel.IsReplacement)),
    replacements: order.Parcels?.filter((parcel) => parcel.IsReplacement).map((parcel) => ({
      status: parcel.Status,
      courier: parcel.Carrier,
      consignment: parcel.Consignment,
      expectedOn: parcel.DeliveryDate,
      due: toPoisha(parcel.AmountDue),
      lines: linesOf(parcel.Items, locale),
      ...wayOf(parcel),
    })),
  };
}

function wayOf(parcel: TrackedParcel | undefined): TrackedWay {
  return {
    steps: parcel?.Steps?.map(({ Step, At }) => ({ step: Step, at: At })),
    courierUrl: parcel?.CarrierUrl,
  };
}

function linesOf(items: TrackedItem[], locale: Locale): TrackedLine[] {
  return items.map((item) => ({
    picture: item.PrimaryImageUrl ?? null,
    name: (locale === "bn" && item.ProductNameBn) || item.ProductName,
    colour: item.Color ?? null,
    size: item.Size ?? null,
    quantity: item.Quantity,
    unitPrice: toPoisha(item.UnitPrice),
  }));
}

function optionalAmount(taka: Taka | undefined): Poisha | null {
  return taka === undefined ? null : toPoisha(taka);
}
