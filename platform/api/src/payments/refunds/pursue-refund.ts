import { flagOrder } from "../../orders/flag-order";
import { lockOrder } from "../../orders/lock-order";
import { moneyText } from "../../orders/money-text";
import { recordPayment } from "../../orders/record-payment";
import { addToHistory } from "../../orders/save-order";
import type { ProviderName, RefundStanding } from "../provider";
import { noteFailure, type PaymentContext, PROVIDER_LABELS } from "../providers";
import type { Refund } from "../tables";
import { HOUR, nextCheck } from "../timing";

/** Stripe may forget an idempotency key after a day, and would then refund a second time. */
const RESEND_FOR_MS = 20 * HOUR;
const BATCH = 50;

export async function followRefunds(context: PaymentContext): Promise<void> {
  const now = context.now();
  const due = await context.db
    .selectFrom("onlineRefunds")
    .selectAll()
    .where("nextCheckAt", "<=", now)
    .orderBy("nextCheckAt")
    .limit(BATCH)
    .execute();
  for (const refund of due) {
    const claim = await context.db
      .updateTable("onlineRefunds")
      .set({ nextCheckAt: nextCheck(refund.at, now) })
      .where((eb) => eb.and({ id: refund.id, nextCheckAt: refund.nextCheckAt }))
      .executeTakeFirst();
    if (claim.numUpdatedRows) await pursueRefund(context, refund, { attended: false });
  }
}

/** Takes a pending refund one step on. Undefined means no answer, and the job will ask again. */
export async function pursueRefund(
  context: PaymentContext,
  refund: Refund,
  { attended }: { attended: boolean },
): Promise<RefundStanding | undefined> {
  const { method, reference } = await context.db
    .selectFrom("orderPayments")
    .select(["method", "reference"])
    .where("id", "=", refund.paymentId)
    .executeTakeFirstOrThrow();
  const standing = await ask(context, refund, method, reference ?? "").catch((error: unknown) =>
    noteFailure(context, error),
  );
  if (standing) await store(context, refund, method as ProviderName, standing, attended);
  return standing;
}

async function ask(
  context: PaymentContext,
  refund: Refund,
  method: string,
  reference: string,
): Promise<RefundStanding> {
  if (refund.providerRef) return context.provider(method).inquireRefund(refund.providerRef);
  if (context.now() - refund.at > RESEND_FOR_MS) {
    return { state: "failed", providerRef: null, failure: "The provider never answered." };
  }
  return context.provider(method).refund({ ...refund, reference });
}

function store(
  context: PaymentContext,
  { id, orderId, amount }: Refund,
  method: ProviderName,
  { state, providerRef, failure }: RefundStanding,
  attended: boolean,
): Promise<unknown> {
  const by = { actor: PROVIDER_LABELS[method], at: context.now() };
  const ending = state === "pending" ? {} : { nextCheckAt: null, failure: failure ?? null };
  return context.db.transaction().execute(async (trx) => {
    const order = await lockOrder(trx, { id: orderId });
    const { numUpdatedRows } = await trx
      .updateTable("onlineRefunds")
      .set({ state, providerRef, ...ending })
      .where((eb) => eb.and({ id, state: "pending" }))
      .executeTakeFirst();
    if (!order || !numUpdatedRows || state === "pending") return;
    if (state === "done") {
      return recordPayment(
        trx,
        order,
        { kind: "refund", method, amount, reference: providerRef ?? id },
        by,
      );
    }
    const text = `The online refund of ${moneyText(amount)} was not completed.`;
    if (attended) return addToHistory(trx, order, text, by);
    return flagOrder(trx, order, `${text} Check with ${by.actor} before refunding again.`, by);
  });
}
