import type { NewRefund } from "@poshak/admin-contracts/payments";
import type { Poisha } from "poshak/shared/contracts/money";
import { allowAgain, changeOnce, type StaffRequest } from "../../kernel/change-once";
import { keyOf } from "../../kernel/idempotency-header";
import { notFound, Refusal } from "../../kernel/refusal";
import { actingAs } from "../../orders/acting-as";
import { lockOrder } from "../../orders/lock-order";
import { moneyText } from "../../orders/money-text";
import { addToHistory } from "../../orders/save-order";
import { newPaymentId, type PaymentContext } from "../payment-context";
import type { Refund } from "../tables";
import { MINUTE } from "../timing";
import { onlinePayments } from "./online-payments";
import { pursueRefund } from "./pursue-refund";

const FAILED_SINCE =
  "This refund was asked for earlier, and failed. Check with the provider before refunding again.";

/**
 * The refund is stored before the provider hears of it, so a lost reply can be followed up. It can
 * fail long after it was accepted, so a repeat says how it stands now.
 */
export async function requestRefund(
  context: PaymentContext,
  { orderId, paymentId }: { orderId: number; paymentId: number },
  request: StaffRequest & { body: NewRefund },
  actor: string,
): Promise<void> {
  const asked = request.body;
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
    requestKey: keyOf(request) ?? null,
    at,
    // By then this request's own call to the provider has ended.
    nextCheckAt: at + 3 * MINUTE,
  };
  let isFirst = false;
  await changeOnce(context.db, request, async (trx) => {
    isFirst = true;
    const order = await lockOrder(trx, { id: orderId });
    const payment = (await onlinePayments(trx, orderId)).find(({ id }) => id === paymentId);
    if (!order || !payment) throw notFound("This payment");
    // Throws, storing nothing, if the provider's keys have been taken away.
    context.provider(payment.provider);
    assertWithin(payment.refundable, asked.refundable, amount);
    await trx.insertInto("onlineRefunds").values(refund).execute();
    const text = `Asked for an online refund of ${moneyText(amount)}: ${asked.reason}`;
    await addToHistory(trx, order, text, actingAs(context, actor));
    return orderId;
  });
  if (isFirst) await pursueRefund(context, refund, { attended: true });

  const which = isFirst ? { id: refund.id } : { paymentId, requestKey: refund.requestKey };
  const failed = await context.db
    .selectFrom("onlineRefunds")
    .select(["id", "failure"])
    .where((eb) => eb.and({ ...which, state: "failed" }))
    .executeTakeFirst();
  if (!failed) return;
  await context.db.transaction().execute(async (trx) => {
    await allowAgain(trx, request);
    await trx
      .updateTable("onlineRefunds")
      .set({ requestKey: null })
      .where("id", "=", failed.id)
      .execute();
  });
  const news = isFirst ? "The provider refused the refund." : FAILED_SINCE;
  throw new Refusal("refund-failed", `${news} ${failed.failure ?? ""}`.trim());
}

function assertWithin(refundable: Poisha, seen: Poisha, amount: Poisha): void {
  if (seen !== refundable) {
    throw new Refusal("stale", "This payment has changed. Reload the page and check its refunds.");
  }
  if (amount <= refundable) return;
  const message = `At most ${moneyText(refundable)} can be refunded.`;
  throw new Refusal("refund-too-large", message, { problems: [{ field: "amount", message }] });
}
