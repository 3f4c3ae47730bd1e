import * as z from "zod/mini";

const orderId = z.string().check(z.maxLength(100));
const verdict = {
  Issuccess: z.boolean(),
  Code: z.nullish(z.string()),
  Message: z.nullish(z.string()),
};

/** `POST /api/Order/create-payment-intent`. The order's stored total is charged, not `Amount`. */
export const intentRequestSchema = z.object({
  ORDER_NO: z.pipe(z.union([orderId, z.number()]), z.transform(String)),
});
export const intentReplySchema = z.partial(
  z.object({ ...verdict, clientSecret: z.nullish(z.string()) }),
);

/** `POST /api/Order/AddPayments`. The provider is asked what was paid, whatever `AMOUNT` says. */
export const addPaymentSchema = z.extend(intentRequestSchema, {
  TRANSACTION_ID: z.string().check(z.maxLength(255)),
});
export const addPaymentReplySchema = z.object({
  ...verdict,
  Tracking: z.nullish(z.union([z.string(), z.number()])),
});
