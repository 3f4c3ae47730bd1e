import type { Database } from "../../kernel/tables";
import { actingAs } from "../../orders/acting-as";
import { type ErrandKind, NotTaken } from "../../outbox/errands/errand";
import { queueErrand } from "../../outbox/errands/queue-errand";
import type { PaymentContext } from "../payment-context";
import { HOUR, MINUTE } from "../timing";
import { type PaymentAt, recordToldFee } from "./record-fee";

const FEE_QUESTION = "fee-question";
const ASK_FOR_MS = 72 * HOUR;

/** Asking is apart from settling, so that a fee which cannot be had never holds up its payment. */
export async function askForFeeLater(trx: Database, payment: PaymentAt, at: number): Promise<void> {
  const { orderId, method, reference } = payment;
  const question = { key: `${method} ${reference}`, payload: payment, orderId };
  const times = { at, dueAt: at + MINUTE, giveUpAt: at + ASK_FOR_MS };
  await queueErrand(trx, FEE_QUESTION, question, times);
}

export function feeQuestion(context: PaymentContext): ErrandKind<PaymentAt> {
  return {
    name: FEE_QUESTION,
    isSafeToRepeat: true,
    async perform(payment) {
      const fee = await context.provider(payment.method).inquireFee?.(payment.reference);
      if (fee === undefined) {
        throw new NotTaken("The fee is not known yet.", { code: "too-early", forGood: false });
      }
      const by = actingAs(context, context.providerName(payment.method));
      await context.db.transaction().execute((trx) => recordToldFee(trx, payment, fee, by));
      return null;
    },
  };
}
