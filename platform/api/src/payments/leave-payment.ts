import { actingAs, SHOPPER } from "../orders/acting-as";
import { cancelOrder } from "../orders/cancel-order";
import { lockOrder } from "../orders/lock-order";
import { readLines } from "../orders/order-lines";
import { awaitsPayment } from "../orders/order-rules";
import { assertNotBlocked, assertRoomForCashOrder } from "../orders/phone-limits";
import { switchToCash } from "../orders/switch-to-cash";
import type { Order } from "../orders/tables";
import { attemptsOf, isLive, settleAttempt } from "./attempts";
import { assertOpen, paymentBusy, readOrder } from "./payable-order";
import { noteFailure, type PaymentContext } from "./payment-context";
import { assertNeedsNoAdvance } from "./send-money/advance";
import { assertWithinCashLimits } from "./within-cash-limits";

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
  provePhone: (order: Order) => Promise<Order["phoneProof"]>,
): Promise<void> {
  const asked = await readOrder(context.db, publicId);
  const { id } = asked;
  // First, so that a refusal leaves the shopper's payment open.
  const switches = choice === "cash" && awaitsPayment(asked);
  if (switches) await assertFitForCash(context, asked);
  const proof = switches ? await provePhone(asked) : null;
  if ((await closeAttempts(context, id)) === "busy") throw paymentBusy();
  await context.db.transaction().execute(async (trx) => {
    const order = await lockOrder(trx, { id });
    const done = choice === "cash" ? order?.paymentMethod === "cod" : order?.status === "Cancelled";
    if (!order || done) return;
    assertOpen(order);
    const by = actingAs(context, SHOPPER);
    if (choice === "cancel") return cancelOrder(trx, order, "The shopper chose not to pay.", by);
    await assertRoomForCashOrder(trx, context.settings, order.phone);
    return switchToCash(trx, order, by, proof);
  });
}

async function assertFitForCash({ db, settings }: PaymentContext, order: Order): Promise<void> {
  await assertNotBlocked(db, order.phone);
  const lines = await readLines(db, order.id);
  await assertWithinCashLimits(db, settings, { ...order, lines });
  await assertRoomForCashOrder(db, settings, order.phone);
  await assertNeedsNoAdvance(db, order);
}
