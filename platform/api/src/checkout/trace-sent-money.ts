import type { ApiContext } from "../kernel/context";
import { Refusal } from "../kernel/refusal";
import type { Order } from "../orders/tables";
import { keepStray } from "../payments/send-money/strays";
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
  const note = await placing.then(
    (order) => `It came with a repeat of the order ${order.trackingId}, which has another id.`,
    (error: unknown) =>
      error instanceof Refusal
        ? `The checkout refused their order, and said: “${error.message}”`
        : "The order failed.",
  );
  // A failure here must not make a placed order look unplaced.
  await keepStray(context, { ...sent, name, phone, network, note }).catch((error: unknown) =>
    context.log.error({ err: error, ...sent }, "Could not keep a shopper's transaction id"),
  );
}
