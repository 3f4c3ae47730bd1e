import type { NewRefund } from "poshak/shared/contracts/admin-payments";
import { notFound, Refusal } from "../../core/refusal";
import { lockOrder } from "../../orders/lock-order";
import { moneyText } from "../../orders/money-text";
import { addToHistory } from "../../orders/save-order";
import { newPaymentId, type PaymentContext } from "../providers";
import type { Refund } from "../tables";
import { MINUTE } from "../timing";
import { onlinePayments } from "./online-payments";
import { pursueRefund } from "./pursue-refund";

/** The refund is stored before the provider hears of it, so a lost reply can be followed up. */
export async function requestRefund(
  context: PaymentContext,
  { orderId, paymentId }: { orderId: number; paymentId: number },
  asked: NewRefund,
  actor: string,
): Promise<void> {
  const at = context.now();
  const { amount } = asked;
  const refund: Refund = {
    id: newPaymentId(),
    orderId,
    paymentId,
    amount,
    reason: asked.reason,
    state: "pending",
    providerRef: null,
    failure: null,
    at,
    // By then this request's own call to the provider has ended.
    nextCheckAt: at + 3 * MINUTE,
  };
  await context.db.transaction().execute(async (trx) => {
    const order = await lockOrder(trx, { id: orderId });
    const payment = (await onlinePayments(trx, orderId)).find(({ id }) => id === paymentId);
    if (!order || !payment) throw notFound("This payment");
    // Throws, storing nothing, if the provider's keys have been taken away.
    context.provider(payment.provider);
    assertWithin(payment.refundable, asked.refundable, amount);
    await trx.insertInto("onlineRefunds").values(refund).execute();
    const text = `Asked for an online refund of ${moneyText(amount)}: ${asked.reason}`;
    await addToHistory(trx, order, text, { actor, at });
  });

  const standing = await pursueRefund(context, refund, { attended: true });
  if (standing?.state !== "failed") return;
  throw new Refusal(
    "refund-failed",
    `The provider refused the refund. ${standing.failure ?? ""}`.trim(),
  );
}

function assertWithin(refundable: number, seen: number, amount: number): void {
  if (seen !== refundable) {
    throw new Refusal("stale", "This payment has changed. Reload the page and check its refunds.");
  }
  if (amount <= refundable) return;
  const message = `At most ${moneyText(refundable)} can be refunded.`;
  throw new Refusal("refund-too-large", message, { problems: [{ field: "amount", message }] });
}
