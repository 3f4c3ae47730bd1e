import type { Database } from "../../kernel/tables";
import { actingAs, type By } from "../../orders/acting-as";
import { flagOrder } from "../../orders/flag-order";
import { enter, readLedger, stands } from "../../orders/ledger";
import { lockOrder } from "../../orders/lock-order";
import { moneyText } from "../../orders/money-text";
import { recordPayment } from "../../orders/record-payment";
import { addToHistory } from "../../orders/save-order";
import type { Order } from "../../orders/tables";
import { noteFailure, type PaymentContext } from "../payment-context";
import type { RefundStanding } from "../provider";
import type { Refund } from "../tables";
import { HOUR, nextCheck } from "../timing";

/** A provider may forget an idempotency key after a day, and would then refund a second time. */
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
    .selectFrom("orderEntries")
    .select(["method", "reference"])
    .where("id", "=", refund.paymentId)
    .executeTakeFirstOrThrow();
  const standing = await ask(context, refund, method, reference ?? "").catch((error: unknown) =>
    noteFailure(context, error),
  );
  if (standing) await store(context, refund, method, standing, attended);
  return standing;
}

/** A bank can send a refund back days after it was done. Rejects if the provider cannot be asked. */
export async function recheckRefund(
  context: PaymentContext,
  refund: Refund,
  method: string,
): Promise<void> {
  if (!refund.providerRef) return;
  const standing = await context.provider(method).inquireRefund(refund.providerRef);
  await store(context, refund, method, standing, false);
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
  method: string,
  { state, providerRef, failure }: RefundStanding,
  attended: boolean,
): Promise<unknown> {
  const by = actingAs(context, context.providerName(method));
  const ending = state === "pending" ? {} : { nextCheckAt: null, failure: failure ?? null };
  return context.db.transaction().execute(async (trx) => {
    const order = await lockOrder(trx, { id: orderId });
    const { numUpdatedRows } = await trx
      .updateTable("onlineRefunds")
      .set({ state, providerRef, ...ending })
      .where("id", "=", id)
      .where("state", "in", state === "failed" ? ["pending", "done"] : ["pending"])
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
    if (providerRef && (await takeBack(trx, order, providerRef, by))) {
      const cause = failure ? ` (${failure})` : "";
      const news = `The online refund of ${moneyText(amount)} failed after all${cause}.`;
      return flagOrder(trx, order, `${news} The shopper has not got it, so refund it again.`, by);
    }
    const text = `The online refund of ${moneyText(amount)} was not completed.`;
    if (attended) return addToHistory(trx, order, text, by);
    return flagOrder(trx, order, `${text} Check with ${by.actor} before refunding again.`, by);
  });
}

/** Reverses the refund's entry in the ledger, and says whether one was standing. */
async function takeBack(trx: Database, order: Order, reference: string, by: By): Promise<boolean> {
  const ledger = await readLedger(trx, order.id);
  const entry = ledger.find(
    (one) => one.kind === "refund" && one.reference === reference && stands(one, ledger),
  );
  if (!entry) return false;
  const { id, kind, method, amount } = entry;
  const note = "The provider reported that it failed.";
  await enter(trx, order, [{ kind, method, reference, amount: -amount, reverses: id, note }], by);
  return true;
}
