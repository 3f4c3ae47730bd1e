import { awaitsPayment } from "../orders/order-rules";
import { settleAttempt } from "./attempts";
import { noteFailure, type PaymentContext } from "./payment-context";
import { HOUR, nextCheck } from "./timing";

const FOLLOW_FOR_MS = 72 * HOUR;
const BATCH = 50;

/**
 * Finds money whose callback was lost, even after its order has expired, and closes the attempts
 * of orders that staff have cancelled or switched to cash.
 */
export async function followAttempts(context: PaymentContext): Promise<void> {
  const { db } = context;
  const now = context.now();
  const due = await db
    .selectFrom("paymentAttempts")
    .selectAll()
    .where("nextCheckAt", "<=", now)
    .orderBy("nextCheckAt")
    .limit(BATCH)
    .execute();
  if (due.length === 0) return;
  const orderIds = due.map(({ orderId }) => orderId);
  const orders = await db.selectFrom("orders").selectAll().where("id", "in", orderIds).execute();
  const stillOpen = new Set(orders.filter(awaitsPayment).map(({ id }) => id));

  for (const attempt of due) {
    const isLast = now - attempt.activeAt > FOLLOW_FOR_MS;
    const claim = await db
      .updateTable("paymentAttempts")
      .set({ nextCheckAt: isLast ? null : nextCheck(attempt.activeAt, now) })
      .where((eb) => eb.and({ id: attempt.id, nextCheckAt: attempt.nextCheckAt }))
      .executeTakeFirst();
    if (!claim.numUpdatedRows) continue;
    const action = stillOpen.has(attempt.orderId) ? "inquire" : "close";
    await settleAttempt(context, attempt, action).catch((error: unknown) =>
      noteFailure(context, error),
    );
  }
}
