import * as z from "zod/mini";
import { codeAnswerSchema } from "../contracts/code-answer";
import { inTaka } from "../contracts/in-taka";
import { LOCALES } from "../contracts/locale";
import { ORDER_LIMITS } from "../contracts/order-limits";
import { quantitySchema } from "../contracts/order-quantity";
import { problemSchema } from "../contracts/problem";
import { MAX_TYPED_ID, WALLETS } from "../contracts/send-money";

const text = (limit: number) => z.nullish(z.string().check(z.trim(), z.maxLength(limit)));

/** Forms and `toFixed` give numbers as text. */
const numeric = z.union(
  [z.number(), z.pipe(z.string().check(z.regex(/^\d{1,12}(\.\d{1,2})?$/)), z.transform(Number))],
  "Expected a number",
);
const id = z.pipe(numeric, z.int32());
const taka = z.pipe(numeric, inTaka(z.number().check(z.minimum(0), z.maximum(1e12))));
/**
 * `POST /api/Order/AddOrder`. The shop sets the date, statuses and prices itself: `PRICE` and
 * `TOTAL_AMOUNT` say what the shopper saw, and other fields are ignored.
 */
export const addOrderSchema = z.object({
  TOTAL_AMOUNT: taka,
  PAYMENT_METHOD: z.string().check(z.maxLength(20), z.toLowerCase()),
  COUPON_CODE: text(ORDER_LIMITS.couponCode),
  LOCALE: z.optional(z.enum(LOCALES)),
  /** The `ORDER_ID` of an unpaid order, which is cancelled if and only if this one is placed. */
  REPLACES: text(100),
  /** Whether the shopper saw that the goods earn free delivery. A sender that cannot tell omits it. */
  FREE_DELIVERY: z.optional(z.boolean()),
  /** What the shopper has sent to a wallet of the shop's, or null. A sender that cannot ask omits it. */
  SEND_MONEY: z.nullish(
    z.object({
      WALLET: z.enum(WALLETS),
      TRANSACTION_ID: z.string().check(z.maxLength(MAX_TYPED_ID)),
      AMOUNT: taka,
    }),
  ),
  /** For a shop that wants a code by SMS. With neither, it puts a cash order on hold. */
  SMS_CODE: codeAnswerSchema.shape.smsCode,
  SEND_CODE: codeAnswerSchema.shape.sendCode,
  Shipment: z.object({
    NAME: text(ORDER_LIMITS.name),
    EMAIL: text(ORDER_LIMITS.email),
    PHONE: text(ORDER_LIMITS.phone),
    ADDRESS: text(ORDER_LIMITS.address),
    CITY_ID: z.nullish(z.union([z.literal(""), id])),
    THANA: text(ORDER_LIMITS.thana),
    POSTAL_CODE: text(ORDER_LIMITS.postcode),
    COMMENTS: text(ORDER_LIMITS.note),
  }),
  OrderItems: z
    .array(
      z.object({
        PRODUCT_ID: id,
        VARIANT: id,
        SIZE: z.string().check(z.maxLength(200)),
        /** With it, a line follows its size through a rename. */
        SIZE_ID: z.optional(id),
        /** The name under which a renamed size was chosen. */
        FORMER_SIZE: z.optional(z.string().check(z.maxLength(200))),
        QUANTITY: quantitySchema,
        PRICE: z.optional(taka),
      }),
    )
    .check(z.maxLength(ORDER_LIMITS.lines, `An order can have ${ORDER_LIMITS.lines} lines`)),
});
export type AddOrder = z.infer<typeof addOrderSchema>;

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
