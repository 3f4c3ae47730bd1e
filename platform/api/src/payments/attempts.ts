import type { Database } from "../kernel/tables";
import { actingAs } from "../orders/acting-as";
import { flagOrder } from "../orders/flag-order";
import { lockOrder } from "../orders/lock-order";
import { recordPayment } from "../orders/record-payment";
import { askForFeeLater } from "./fees/ask-for-fee";
import type { PaymentContext } from "./payment-context";
import type { Charge, Standing } from "./provider";
import type { Attempt } from "./tables";

export function findAttempt(
  db: Database,
  which: Partial<Pick<Attempt, "id" | "orderId" | "provider" | "providerRef">>,
): Promise<Attempt | undefined> {
  return db
    .selectFrom("paymentAttempts")
    .selectAll()
    .where((eb) => eb.and(which))
    .executeTakeFirst();
}

export function attemptsOf(db: Database, orderId: number): Promise<Attempt[]> {
  return db.selectFrom("paymentAttempts").selectAll().where("orderId", "=", orderId).execute();
}

export const isLive = (attempt: Attempt): boolean => attempt.nextCheckAt !== null;

/** Asks the provider how an attempt stands, or closes it, and records any money it has taken. */
export async function settleAttempt(
  context: PaymentContext,
  attempt: Attempt,
  action: "inquire" | "close" = "inquire",
): Promise<Standing> {
  const standing = await context.provider(attempt.provider)[action](attempt);
  for (const charge of standing.charges) await recordCharge(context, attempt, charge);
  if (standing.state === "closed") {
    await context.db
      .updateTable("paymentAttempts")
      .set({ nextCheckAt: null })
      .where("id", "=", attempt.id)
      .execute();
  }
  return standing;
}

export function matches(attempt: Attempt, charge: Charge): boolean {
  return (
    charge.attemptId === attempt.id && charge.amount === attempt.amount && charge.currency === "BDT"
  );
}

/** The only way that online money reaches an order, however the news of it came. */
export async function recordCharge(
  context: PaymentContext,
  attempt: Attempt,
  charge: Charge,
): Promise<"recorded" | "repeated" | "mismatched"> {
  if (!matches(attempt, charge)) {
    context.log.warn(
      { attempt: attempt.id, charge },
      "Ignored a payment that does not match its order",
    );
    return "mismatched";
  }
  const by = actingAs(context, context.providerName(attempt.provider));
  const { amount, reference, fee } = charge;
  const { orderId, provider: method } = attempt;
  const payment = { kind: "online", method, amount, reference, fee } as const;
  return context.db.transaction().execute(async (trx) => {
    const order = await lockOrder(trx, { id: orderId });
    const paid = order && (await recordPayment(trx, order, payment, by));
    if (!paid) return "repeated";
    if (fee === undefined && context.provider(method).inquireFee) {
      await askForFeeLater(trx, { orderId, method, reference }, by.at);
    }
    if (charge.risky) {
      const risk = `${by.actor} rates this payment as risky. Check the buyer before shipping.`;
      await flagOrder(trx, paid, risk, by);
    }
    return "recorded";
  });
}
