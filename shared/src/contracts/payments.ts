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

/** `POST /api/Order/AddPayments`. Stripe is asked what was paid, whatever `AMOUNT` says. */
export const addPaymentSchema = z.extend(intentRequestSchema, {
  TRANSACTION_ID: z.string().check(z.maxLength(255)),
});
export const addPaymentReplySchema = z.object({
  ...verdict,
  Tracking: z.nullish(z.union([z.string(), z.number()])),
});

export const orderIdParams = z.object({ orderId });

/** Epoch milliseconds. After this no new payment can start, and the order soon expires. */
export const holdSchema = z.object({ heldUntil: z.number() });

export const hostedPageSchema = z.object({ url: z.url({ protocol: /^https?$/ }) });

export const REFUND_REASON_LIMIT = 200;

/** Amounts are taka. `refundable` is what the screen showed, so that a repeat is refused. */
export const newRefundSchema = z.object({
  amount: z.number().check(z.minimum(0.01), z.maximum(1e9)),
  reason: z.string().check(z.trim(), z.minLength(1), z.maxLength(REFUND_REASON_LIMIT)),
  refundable: z.number(),
});
export type NewRefund = z.infer<typeof newRefundSchema>;

export const onlinePaymentSchema = z.object({
  id: z.number(),
  provider: z.string(),
  reference: z.string(),
  amount: z.number(),
  refundable: z.number(),
  at: z.number(),
  refunds: z.array(
    z.object({
      id: z.string(),
      amount: z.number(),
      reason: z.string(),
      state: z.enum(["pending", "done", "failed"]),
      failure: z.nullable(z.string()),
      at: z.number(),
    }),
  ),
});
export type OnlinePayment = z.infer<typeof onlinePaymentSchema>;
