import { cancelOrder } from "../orders/cancel-order";
import { lockOrder } from "../orders/lock-order";
import { assertRoomForCashOrder } from "../orders/phone-limits";
import { switchToCash } from "../orders/switch-to-cash";
import { attemptsOf, isLive, settleAttempt } from "./attempts";
import { assertOpen, paymentBusy, readOrder } from "./payable-order";
import { noteFailure, type PaymentContext } from "./providers";

/** Closes an order's attempts, recording any that were paid. `unknown`: a provider did not answer. */
export async function closeAttempts(
  context: PaymentContext,
  orderId: number,
): Promise<"closed" | "busy" | "unknown"> {
  const attempts = (await attemptsOf(context.db, orderId)).filter(isLive);
  const standings = await Promise.all(
    attempts.map((attempt) =>
      settleAttempt(context, attempt, "close").catch((error: unknown) =>
        noteFailure(context, error),
      ),
    ),
  );
  if (standings.some((standing) => standing?.state === "busy")) return "busy";
  return standings.includes(undefined) ? "unknown" : "closed";
}

/**
 * The shopper gives up paying online. A provider that is down does not stop them, since that is
 * often the reason; if money comes after all, it is flagged to staff. A repeat changes nothing.
 */
export async function leavePayment(
  context: PaymentContext,
  publicId: string,
  choice: "cash" | "cancel",
): Promise<void> {
  const { id } = await readOrder(context.db, publicId);
  if ((await closeAttempts(context, id)) === "busy") throw paymentBusy();
  await context.db.transaction().execute(async (trx) => {
    const order = await lockOrder(trx, { id });
    const done = choice === "cash" ? order?.paymentMethod === "cod" : order?.status === "Cancelled";
    if (!order || done) return;
    assertOpen(order);
    const by = { actor: "Shopper", at: context.now() };
    if (choice === "cancel") return cancelOrder(trx, order, "The shopper chose not to pay.", by);
    await assertRoomForCashOrder(trx, context.settings, order.phone);
    return switchToCash(trx, order, by);
  });
}
