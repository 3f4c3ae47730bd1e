import { readTransactionId, type SentMoney } from "poshak/shared/contracts/send-money";
import type { ApiContext } from "../kernel/context";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import type { Order } from "../orders/tables";
import { keepStray } from "../payments/send-money/strays";
import { claimsTo } from "../payments/send-money/transaction-ids";
import type { OrderForm } from "./order-form";

/**
 * The shopper paid before ordering, so their id reaches staff however the order ends: refused,
 * failed, or taken for a repeat of one that had another id.
 */
export async function traceSentMoney(
  context: ApiContext,
  { sent, recipient: { name, phone } }: OrderForm,
  network: string,
  placing: Promise<Order>,
): Promise<void> {
  if (!sent) return;
  try {
    const note = await placing.then((order) => whyNotTaken(context.db, order, sent), whyNotPlaced);
    if (note) await keepStray(context, { ...sent, name, phone, network, note });
  } catch (error) {
    // It must not make a placed order look unplaced.
    context.log.error({ err: error, ...sent }, "Could not keep a shopper's transaction id");
  }
}

/** Undefined if the order has had this id, whatever staff made of it. */
async function whyNotTaken(
  db: Database,
  order: Order,
  sent: SentMoney,
): Promise<string | undefined> {
  const claims = await claimsTo(db, readTransactionId(sent.transactionId) ?? "");
  if (claims.some(({ orderId }) => orderId === order.id)) return undefined;
  return `It came with a repeat of the order ${order.trackingId}, which has another id.`;
}

function whyNotPlaced(error: unknown): string {
  if (!(error instanceof Refusal)) return "The order failed.";
  return `The checkout refused their order, and said: “${error.message}”`;
}
