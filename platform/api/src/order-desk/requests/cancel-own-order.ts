import { shopperPaid, uncheckedAmount } from "@poshak/admin-contracts/order-balance";
import type { Cancellation } from "poshak/shared/contracts/order-requests";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { shopperCancelled } from "../../notices/letters/shopper-asked";
import { actingAs, SHOPPER } from "../../orders/acting-as";
import { cancelOrder } from "../../orders/cancel-order";
import { awaitsPayment } from "../../orders/order-rules";
import type { Order } from "../../orders/tables";
import { OWNERS, queueMail } from "../../outbox/queue-mail";
import { closeAttempts } from "../../payments/leave-payment";
import { paymentBusy } from "../../payments/payable-order";
import type { PaymentContext } from "../../payments/payment-context";
import { asShopper } from "./as-shopper";
import { canCancel } from "./what-is-open";

/** Cancels at once, as staff would. An order that is cancelled already is left as it is. */
export async function cancelOwnOrder(
  context: PaymentContext,
  proven: Order,
  { note }: Cancellation,
  key: string | undefined,
): Promise<void> {
  // A payment that has just been made is recorded first, so that it becomes a refund due.
  if (awaitsPayment(proven) && (await closeAttempts(context, proven.id)) === "busy") {
    throw paymentBusy();
  }
  await asShopper(context.db, proven, { key, essence: "cancel" }, async (trx, order) => {
    if (order.status === "Cancelled") return;
    if (!canCancel(order)) {
      throw new Refusal("already-shipped", "This order has shipped, and cannot be cancelled.");
    }
    const by = actingAs(context, SHOPPER);
    const reason = note ? `The shopper wrote: “${note}”` : "The shopper gave no reason.";
    const cancelled = await cancelOrder(trx, order, reason, by);
    // Nobody has begun on an order that was never paid for.
    if (order.isTest || awaitsPayment(order)) return;
    await tellStaff(trx, cancelled, { note, wasConfirmed: order.status === "Processing" }, by.at);
  });
}

async function tellStaff(
  trx: Database,
  order: Order,
  { note, wasConfirmed }: { note: string; wasConfirmed: boolean },
  askedAt: number,
): Promise<void> {
  const request = { orderId: order.id, askedAt, note, wasConfirmed: Number(wasConfirmed) };
  await trx
    .insertInto("orderRequests")
    .values({ ...request, kind: "cancellation", state: "open", pieces: "[]" })
    .execute();
  const isReal = wasConfirmed || shopperPaid(order) > 0;
  if (!isReal && uncheckedAmount(order) === 0) return;
  // Anybody can say that they have sent money, so that mail counts against an allowance.
  const ration = isReal ? undefined : ({ allowance: "order notice" } as const);
  await queueMail(trx, OWNERS, shopperCancelled(order, note, wasConfirmed), askedAt, ration);
}
