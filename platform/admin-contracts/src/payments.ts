import { amount, money, positiveAmount } from "poshak/internal/contracts/wire-money";
import type { Poisha } from "poshak/shared/contracts/money";
import * as z from "zod/mini";

export const REFUND_REASON_LIMIT = 200;

/** `refundable` is what the screen showed, so that a repeat is refused. */
export const newRefundSchema = z.object({
  amount: positiveAmount,
  reason: z.string().check(z.trim(), z.minLength(1), z.maxLength(REFUND_REASON_LIMIT)),
  refundable: money,
});
export type NewRefund = z.infer<typeof newRefundSchema>;

export const gatewayFeeSchema = z.object({ fee: amount });

const refundSchema = z.object({
  id: z.string(),
  amount: money,
  reason: z.string(),
  state: z.enum(["pending", "done", "failed"]),
  failure: z.nullable(z.string()),
  at: z.number(),
});

export const onlinePaymentsSchema = z.array(
  z.object({
    id: z.number(),
    provider: z.string(),
    reference: z.string(),
    amount: money,
    refundable: money,
    /** What the provider kept. Null while nobody has told. */
    fee: z.nullish(money),
    at: z.number(),
    refunds: z.array(refundSchema),
  }),
);
export type OnlinePayment = z.infer<typeof onlinePaymentsSchema>[number];

/** What the providers have been asked to give back, and have not yet. It still counts as paid. */
export function refundsUnderWay(payments: OnlinePayment[]): Poisha {
  return payments
    .flatMap(({ refunds }) => refunds)
    .reduce((sum, { state, amount }) => sum + (state === "pending" ? amount : 0), 0);
}
