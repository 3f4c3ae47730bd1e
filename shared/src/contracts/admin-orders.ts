import * as z from "zod/mini";
import { LOCALES } from "./locale";
import { MAX_BULK_ORDERS } from "./order-changes";
import {
  ORDER_ACTIONS,
  ORDER_SOURCES,
  ORDER_STATUSES,
  PAYMENT_KINDS,
  PAYMENT_METHODS,
  PAYMENT_STATUSES,
} from "./order-states";
import { money } from "./wire-money";

export const QUEUE_PAGE_SIZE = 50;
export const MAX_ORDER_SEARCH = 100;

/** An order can be in these as well as in its status's queue. */
export const URGENT_QUEUES = ["On hold", "Refund due"] as const;
export const QUEUES = [...ORDER_STATUSES, ...URGENT_QUEUES] as const;
export type Queue = (typeof QUEUES)[number];

const idList = new RegExp(`^\\d{1,9}(,\\d{1,9}){0,${MAX_BULK_ORDERS - 1}}$`);

export const orderFilterSchema = z.object({
  queue: z.optional(z.enum(QUEUES)),
  /** Part of a phone number or name, or a tracking id, invoice number or consignment number. */
  search: z.optional(z.string().check(z.trim(), z.maxLength(MAX_ORDER_SEARCH))),
  ids: z.optional(z.string().check(z.regex(idList, "Expected ids separated by commas"))),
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
  /** Which of the order's exchanges sent it, from 1. What was first ordered has 0. */
  exchange: z.number(),
});
export type AdminOrderLine = z.infer<typeof lineSchema>;

const orderSchema = z.object({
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
  couponCode: z.nullable(z.string()),
  subtotal: money,
  discount: money,
  deliveryCharge: money,
  total: money,
  paid: money,
  toCollect: money,
  refundDue: money,
  paymentMethod: z.enum(PAYMENT_METHODS),
  paymentStatus: z.enum(PAYMENT_STATUSES),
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
