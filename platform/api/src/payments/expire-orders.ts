import { POISHA_PER_TAKA } from "poshak/shared/contracts/money";
import { actingAs } from "../orders/acting-as";
import { cancelOrder } from "../orders/cancel-order";
import { lockOrder } from "../orders/lock-order";
import { awaitsPayment } from "../orders/order-rules";
import { closeAttempts } from "./leave-payment";
import type { PaymentContext } from "./payment-context";
import { HOUR, holdMs, MINUTE } from "./timing";

/** A shopper who starts to pay in the last minute of the hold has this long to finish. */
const GRACE_MS = 10 * MINUTE;
/** Stock is not held for ever on account of a provider that gives no clear answer. */
const PATIENCE_MS = 24 * HOUR;
const BATCH = 200;

/** Cancels unpaid online orders whose hold is over, once their providers say that nothing came. */
export async function expireOrders(context: PaymentContext): Promise<void> {
  const now = context.now();
  const dueIfPlacedBy = now - holdMs(context.settings);
  const beingPaid = context.db
    .selectFrom("paymentAttempts")
    .select("orderId")
    .where("nextCheckAt", ">", 0)
    .where("activeAt", ">", now - GRACE_MS);
  const due = await context.db
    .selectFrom("orders")
    .select(["id", "placedAt"])
    .where((eb) => eb.and({ status: "Pending", paid: 0, refunded: 0 }))
    .where("paymentMethod", "!=", "cod")
    .where("total", ">=", POISHA_PER_TAKA)
    .where("placedAt", "<=", dueIfPlacedBy)
    .where("id", "not in", beingPaid)
    // Newest first, so that orders stuck on one provider cannot starve the rest.
    .orderBy("placedAt", "desc")
    .limit(BATCH)
    .execute();

  for (const { id, placedAt } of due) {
    const answered = (await closeAttempts(context, id)) === "closed";
    if (!answered && placedAt > dueIfPlacedBy - PATIENCE_MS) continue;
    await context.db.transaction().execute(async (trx) => {
      const order = await lockOrder(trx, { id });
      const by = actingAs(context, "System");
      if (order && awaitsPayment(order))
        await cancelOrder(trx, order, "It was not paid in time.", by);
    });
  }
}
