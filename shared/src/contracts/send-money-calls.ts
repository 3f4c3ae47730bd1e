import * as z from "zod/mini";
import { ORDER_LIMITS } from "./order-limits";
import { provenOrderSchema } from "./order-requests";
import { MAX_TYPED_ID, WALLETS } from "./send-money";
import { positiveAmount } from "./wire-money";

const wallet = z.enum(WALLETS);
const transactionId = z.string().check(z.maxLength(MAX_TYPED_ID));

/** `POST /api/v1/send-money/corrections` */
export const correctionSchema = z.extend(provenOrderSchema, { wallet, transactionId });

/** `POST /api/v1/send-money/reports` */
export const reportSchema = z.object({
  wallet,
  transactionId,
  amount: z.optional(positiveAmount),
  name: z.string().check(z.trim(), z.maxLength(ORDER_LIMITS.name)),
  phone: z.string().check(z.trim(), z.maxLength(ORDER_LIMITS.phone)),
});
