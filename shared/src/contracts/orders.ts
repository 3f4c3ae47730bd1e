import * as z from "zod/mini";
import { LOCALES } from "./locale";
import { ORDER_LIMITS } from "./order-limits";
import { PAYMENT_METHODS } from "./order-states";
import { problemSchema } from "./problem";

const text = (limit: number) => z.nullish(z.string().check(z.trim(), z.maxLength(limit)));

/** Forms and `toFixed` give numbers as text. */
const numeric = z.union(
  [z.number(), z.pipe(z.string().check(z.regex(/^\d{1,12}(\.\d{1,2})?$/)), z.transform(Number))],
  "Expected a number",
);
const id = z.pipe(numeric, z.int32());
const taka = z.pipe(numeric, z.number().check(z.minimum(0), z.maximum(1e12)));
const quantityRule = `The quantity must be a whole number from 1 to ${ORDER_LIMITS.quantity}`;
export const quantitySchema = z
  .int(quantityRule)
  .check(z.minimum(1, quantityRule), z.maximum(ORDER_LIMITS.quantity, quantityRule));

/**
 * `POST /api/Order/AddOrder`. The shop sets the date, statuses and prices itself: `PRICE` and
 * `TOTAL_AMOUNT` say what the shopper saw, and other fields are ignored.
 */
export const addOrderSchema = z.object({
  TOTAL_AMOUNT: taka,
  PAYMENT_METHOD: z.pipe(
    z.string().check(z.maxLength(20), z.toLowerCase()),
    z.enum(PAYMENT_METHODS),
  ),
  COUPON_CODE: text(ORDER_LIMITS.couponCode),
  LOCALE: z.optional(z.enum(LOCALES)),
  Shipment: z.object({
    NAME: text(ORDER_LIMITS.name),
    EMAIL: text(ORDER_LIMITS.email),
    PHONE: text(ORDER_LIMITS.phone),
    ADDRESS: text(ORDER_LIMITS.address),
    CITY_ID: z.nullish(z.union([z.literal(""), id])),
    POSTAL_CODE: text(ORDER_LIMITS.postcode),
    COMMENTS: text(ORDER_LIMITS.note),
  }),
  OrderItems: z
    .array(
      z.object({
        PRODUCT_ID: id,
        VARIANT: id,
        SIZE: z.string().check(z.maxLength(200)),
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
  Tracking: z.nullish(reference),
  Code: z.nullish(z.string()),
  Problems: z.nullish(z.array(problemSchema)),
});
export type AddOrderReply = z.infer<typeof addOrderReplySchema>;

/** `GET /api/Order/GetOrderbyId` */
export const orderByIdSchema = z.object({
  TOTAL_AMOUNT: z.number(),
  Shipment: z.nullish(z.object({ EMAIL: z.nullish(z.string()), PHONE: z.nullish(z.string()) })),
  STATUS: z.nullish(z.string()),
  PAYMENT_METHOD: z.nullish(z.string()),
  PaymentStatus: z.nullish(z.string()),
  Tracking: z.nullish(reference),
});
export type OrderById = z.infer<typeof orderByIdSchema>;

/** `GET /api/Order/GetOrderInfobyTracking`. It says nothing about who ordered, or where to. */
export const trackingSchema = z.object({
  OrderStatus: z.nullish(z.string()),
  TrackingNumber: reference,
  OrderNumber: z.nullish(reference),
  ShipmentStatus: z.nullish(z.string()),
  Carrier: z.nullish(z.string()),
  DeliveryDate: z.nullish(z.string()),
  PaymentStatus: z.nullish(z.string()),
  TotalAmount: z.number(),
  DeliveryCharge: z.optional(z.number()),
  Discount: z.optional(z.number()),
  AmountDue: z.optional(z.number()),
  Items: z.nullish(
    z.array(
      z.object({
        PrimaryImageUrl: z.nullish(z.string()),
        ProductName: z.string(),
        ProductNameBn: z.nullish(z.string()),
        Color: z.nullish(z.string()),
        Size: z.nullish(z.string()),
        Quantity: z.number(),
        UnitPrice: z.number(),
      }),
    ),
  ),
});
export type Tracking = z.infer<typeof trackingSchema>;
