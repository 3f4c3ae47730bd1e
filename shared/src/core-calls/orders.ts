import * as z from "zod/mini";
import { inTaka } from "../contracts/in-taka";
import { problemSchema } from "../contracts/problem";

const reference = z.union([z.string(), z.number()]);

export const addOrderReplySchema = z.object({
  Issuccess: z.boolean(),
  Message: z.nullish(z.string()),
  ORDER_ID: z.nullish(reference),
  /** Given if it is less than `TOTAL_AMOUNT`, as when delivery is free or costs less in that thana. */
  ChargedTotal: z.optional(inTaka()),
  Tracking: z.nullish(reference),
  Code: z.nullish(z.string()),
  Problems: z.nullish(z.array(problemSchema)),
});
export type AddOrderReply = z.infer<typeof addOrderReplySchema>;

/** `GET /api/Order/GetOrderbyId` */
export const orderByIdSchema = z.object({
  TOTAL_AMOUNT: inTaka(),
  Shipment: z.nullish(z.object({ EMAIL: z.nullish(z.string()), PHONE: z.nullish(z.string()) })),
  STATUS: z.nullish(z.string()),
  PAYMENT_METHOD: z.nullish(z.string()),
  PaymentStatus: z.nullish(z.string()),
  Tracking: z.nullish(reference),
});
export type OrderById = z.infer<typeof orderByIdSchema>;

const trackedItem = z.object({
  PrimaryImageUrl: z.nullish(z.string()),
  ProductName: z.string(),
  ProductNameBn: z.nullish(z.string()),
  Color: z.nullish(z.string()),
  Size: z.nullish(z.string()),
  Quantity: z.number(),
  UnitPrice: inTaka(),
});
export type TrackedItem = z.infer<typeof trackedItem>;

const trackedParcel = z.object({
  IsReplacement: z.boolean(),
  Status: z.string(),
  Carrier: z.nullable(z.string()),
  Consignment: z.nullable(z.string()),
  DeliveryDate: z.nullable(z.string()),
  /** What the courier will ask for. */
  AmountDue: inTaka(),
  Items: z.array(trackedItem),
  /** What its courier has reported, such as `picked-up`, oldest first and in epoch milliseconds. */
  Steps: z.optional(z.array(z.object({ Step: z.string(), At: z.number() }))),
  /** The courier's own page about it. */
  CarrierUrl: z.optional(z.string()),
});
export type TrackedParcel = z.infer<typeof trackedParcel>;

/** `GET /api/Order/GetOrderInfobyTracking`. It says nothing about who ordered, or where to. */
export const trackingSchema = z.object({
  OrderStatus: z.nullish(z.string()),
  TrackingNumber: reference,
  OrderNumber: z.nullish(reference),
  ShipmentStatus: z.nullish(z.string()),
  Carrier: z.nullish(z.string()),
  Consignment: z.nullish(z.string()),
  DeliveryDate: z.nullish(z.string()),
  PaymentStatus: z.nullish(z.string()),
  TotalAmount: inTaka(),
  DeliveryCharge: z.optional(inTaka()),
  Discount: z.optional(inTaka()),
  AmountDue: z.optional(inTaka()),
  /** To the shop or at the door, less refunds. */
  AmountPaid: z.optional(inTaka()),
  RefundDue: z.optional(inTaka()),
  /** Given while the order has no city. No amount includes delivery until then. */
  DeliveryToBeAdded: z.optional(z.boolean()),
  /** Given while its goods earn free delivery. */
  FreeDelivery: z.optional(z.boolean()),
  /** What it was promised, if the owner had set promises, for as long as each can still matter. */
  DeliveryDays: z.optional(z.number()),
  ReturnDays: z.optional(z.number()),
  /** Epoch milliseconds. Given while the order awaits an online payment. */
  HeldUntil: z.optional(z.number()),
  /** `open` until staff have checked it, and only once `confirmed` part of the other amounts. Or `rejected`. */
  SendMoney: z.optional(
    z.object({ State: z.string(), Amount: inTaka(), Wallet: z.optional(z.string()) }),
  ),
  /** Given for an order that was placed in a preview. */
  IsTest: z.optional(z.boolean()),
  /** What the buyer can do under `/api/v1/order-requests`. The time is in epoch milliseconds. */
  Requests: z.optional(
    z.object({
      CanCancel: z.boolean(),
      ExchangeUntil: z.optional(z.number()),
      FaultsOnly: z.boolean(),
      HasAsked: z.boolean(),
    }),
  ),
  Items: z.nullish(z.array(trackedItem)),
  ReturnedItems: z.optional(z.array(trackedItem)),
  Parcels: z.optional(z.array(trackedParcel)),
});
export type Tracking = z.infer<typeof trackingSchema>;
