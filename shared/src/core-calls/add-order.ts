// Apart from the replies in `orders.ts`, because no browser needs to download this schema.
import * as z from "zod/mini";
import { codeAnswerSchema } from "../contracts/code-answer";
import { inTaka } from "../contracts/in-taka";
import { LOCALES } from "../contracts/locale";
import { ORDER_LIMITS } from "../contracts/order-limits";
import { quantitySchema } from "../contracts/order-quantity";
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
