import { money } from "poshak/internal/contracts/wire-money";
import { LOCALES } from "poshak/shared/contracts/locale";
import { ORDER_STATUSES, PAYMENT_STATUSES } from "poshak/shared/contracts/order-states";
import * as z from "zod/mini";
import { landingSchema, MAX_TAG_BYTES } from "./landings";
import { MAX_BULK_ORDERS } from "./order-changes";
import {
  ENTRY_KINDS,
  ORDER_ACTIONS,
  ORDER_CLAIM_STATES,
  ORDER_SOURCES,
  PARCEL_STATES,
  PAYMENT_KINDS,
} from "./order-terms";

export const QUEUE_PAGE_SIZE = 50;
export const MAX_ORDER_SEARCH = 100;

/** An order can be in these as well as in its status's queue. */
export const URGENT_QUEUES = ["On hold", "Refund due"] as const;
export const QUEUES = [...ORDER_STATUSES, ...URGENT_QUEUES] as const;
export type Queue = (typeof QUEUES)[number];

const idList = new RegExp(`^\\d{1,9}(,\\d{1,9}){0,${MAX_BULK_ORDERS - 1}}$`);

export const orderFilterSchema = z.object({
  queue: z.optional(z.enum(QUEUES)),
  /** Part of a phone number or name, or a tracking id, or an invoice, parcel or consignment number. */
  search: z.optional(z.string().check(z.trim(), z.maxLength(MAX_ORDER_SEARCH))),
  ids: z.optional(z.string().check(z.regex(idList, "Expected ids separated by commas"))),
  /** The landing's `utm_source`, or else the service that its click id is from. Case is ignored. */
  channel: z.optional(z.string().check(z.maxLength(MAX_TAG_BYTES))),
  /** The landing's `utm_campaign`, or else its `utm_id`. */
  campaign: z.optional(z.string().check(z.maxLength(MAX_TAG_BYTES))),
});
export type OrderFilter = z.infer<typeof orderFilterSchema>;

const lineSchema = z.object({
  id: z.number(),
  sizeId: z.number(),
  name: z.string(),
  sku: z.string(),
  colour: z.string(),
  size: z.string(),
  picture: z.nullable(z.string()),
  unitPrice: money,
  quantity: z.number(),
  returned: z.number(),
  writtenOff: z.number(),
  /** The share of the order's discount that is on the pieces kept. */
  discount: money,
  /** Which of the order's exchanges sent it, from 1. What was first ordered has 0. */
  exchange: z.number(),
});
export type AdminOrderLine = z.infer<typeof lineSchema>;

const parcelSchema = z.object({
  /** 0 for the first. It holds the lines that have the same `exchange`. */
  exchange: z.number(),
  /** What the courier knows it by, such as `1001` or `1001-X1`. */
  number: z.string(),
  state: z.enum(PARCEL_STATES),
  /** Once it is delivered, what was collected. */
  toCollect: money,
  courier: z.nullable(z.string()),
  consignment: z.nullable(z.string()),
  expectedOn: z.nullable(z.string()),
  deliveredAt: z.nullable(z.number()),
  /** Of one that is Returned because the courier lost or damaged it. */
  lostAt: z.optional(z.nullable(z.number())),
  /** The id of the courier whose upload sheet it was last put on. */
  sheet: z.optional(z.nullable(z.string())),
  /** Its booking by a courier's API, from when that is queued. */
  booking: z.optional(z.object({ courier: z.string(), consignment: z.nullable(z.string()) })),
});
export type AdminParcel = z.infer<typeof parcelSchema>;

const entrySchema = z.object({
  id: z.number(),
  kind: z.enum(ENTRY_KINDS),
  amount: money,
  method: z.string(),
  reference: z.nullable(z.string()),
  note: z.string(),
  /** The id of the entry that this one undoes. */
  reverses: z.nullable(z.number()),
  isReversible: z.boolean(),
  /** The ids of the other entries that are reversed with it. */
  takesAlong: z.array(z.number()),
  at: z.number(),
});
export type LedgerEntry = z.infer<typeof entrySchema>;

export const orderSchema = z.object({
  id: z.number(),
  number: z.string(),
  trackingId: z.string(),
  version: z.number(),
  status: z.enum(ORDER_STATUSES),
  /** What the state table allows now. */
  actions: z.array(z.enum(ORDER_ACTIONS)),
  attention: z.nullable(z.string()),
  source: z.enum(ORDER_SOURCES),
  locale: z.enum(LOCALES),
  name: z.string(),
  phone: z.string(),
  /** A `PhoneProof`, if the shop asked for one. */
  phoneProof: z.nullish(z.string()),
  /** How this phone's other orders ended. */
  phoneRecord: z.object({ delivered: z.number(), refused: z.number(), isBlocked: z.boolean() }),
  email: z.nullable(z.string()),
  address: z.string(),
  thana: z.string(),
  postcode: z.string(),
  cityId: z.nullable(z.number()),
  city: z.nullable(z.string()),
  note: z.string(),
  lines: z.array(lineSchema),
  parcels: z.array(parcelSchema),
  couponCode: z.nullable(z.string()),
  subtotal: money,
  discount: money,
  deliveryCharge: money,
  /** The coupon's percentage, which an edit of the items follows, or 0. */
  discountPercent: z.number(),
  /** The part of `discount` that is on delivery. */
  deliveryDiscount: money,
  /** Staff chose the charge, so a new city does not change it. */
  deliveryIsSet: z.boolean(),
  /** A coupon pays for its delivery, wherever it goes. */
  deliveryIsFree: z.boolean(),
  /** The promises that it was placed under. They are null if the owner had set none. */
  freeDeliveryFrom: z.nullable(money),
  returnDays: z.nullable(z.number()),
  /** To its city, so it is also null while it has none. */
  deliveryDays: z.nullable(z.number()),
  /** The VAT in its prices, in hundredths of a percent, and the shop's BIN, as when it was placed. */
  vatRate: z.nullable(z.number()),
  bin: z.nullable(z.string()),
  total: money,
  /** What has reached the shop, less refunds. */
  paid: money,
  /** What the shopper owes. */
  amountDue: money,
  /** Collected at the door, and not yet paid to the shop. */
  withCourier: money,
  /** `amountDue + withCourier`. */
  toCollect: money,
  refundDue: money,
  /** `cod`, or a payment provider's id. */
  paymentMethod: z.string(),
  /** How its latest Send Money claim stands. While that is open, it cannot be confirmed or shipped. */
  claimState: z.nullable(z.enum(ORDER_CLAIM_STATES)),
  claimAmount: money,
  paymentStatus: z.enum(PAYMENT_STATUSES),
  /** These three are those of the newest parcel that has shipped. */
  courier: z.nullable(z.string()),
  consignment: z.nullable(z.string()),
  expectedOn: z.nullable(z.string()),
  placedAt: z.number(),
  deliveredAt: z.nullable(z.number()),
});
export type AdminOrder = z.infer<typeof orderSchema>;

export const orderQueueSchema = z.object({
  orders: z.array(orderSchema),
  total: z.number(),
  /** How many orders in each queue match the search. */
  counts: z.record(z.enum(QUEUES), z.number()),
});
export type OrderQueue = z.infer<typeof orderQueueSchema>;

export const orderDetailSchema = z.extend(orderSchema, {
  /** Null once the customer has been erased. */
  customerId: z.nullish(z.number()),
  landing: z.optional(z.nullable(landingSchema)),
  ledger: z.array(entrySchema),
  /** The ledger's payments to and from the shop, without any that were reversed. */
  payments: z.array(
    z.object({
      id: z.number(),
      kind: z.enum(PAYMENT_KINDS),
      method: z.string(),
      amount: money,
      reference: z.nullable(z.string()),
      at: z.number(),
    }),
  ),
  history: z.array(
    z.object({ id: z.number(), actor: z.string(), text: z.string(), at: z.number() }),
  ),
});
export type OrderDetail = z.infer<typeof orderDetailSchema>;

/** The outcome of a bulk change, or of checking orders against a courier's rules. */
export const orderReportSchema = z.object({
  accepted: z.number(),
  refused: z.array(z.object({ id: z.number(), number: z.string(), reason: z.string() })),
});
export type OrderReport = z.infer<typeof orderReportSchema>;

export const sheetCheckSchema = z.extend(orderReportSchema, {
  /** Parcels that are on the sheet, but with a blank that the courier may ask to have filled. */
  incomplete: orderReportSchema.shape.refused,
  /** Parcels that are on the sheet, and were on an earlier one. */
  repeated: z.optional(orderReportSchema.shape.refused),
});
export type SheetCheck = z.infer<typeof sheetCheckSchema>;

const sizeOfferSchema = z.extend(
  z.pick(lineSchema, { sizeId: true, name: true, colour: true, size: true, picture: true }),
  { productId: z.number(), unitPrice: money, stock: z.number() },
);
export const sizeOffersSchema = z.array(sizeOfferSchema);
export type SizeOffer = z.infer<typeof sizeOfferSchema>;

export const blockedPhonesSchema = z.array(
  z.object({ phone: z.string(), reason: z.string(), actor: z.string(), at: z.number() }),
);
export type BlockedPhone = z.infer<typeof blockedPhonesSchema>[number];
