import { Refusal } from "../core/refusal";
import { findAttempt, matches, settleAttempt } from "./attempts";
import { readOrder } from "./payable-order";
import type { PaymentContext } from "./providers";
import { assertEnabled } from "./start-payment";

/** The browser's word that it paid counts for nothing: Stripe is asked. Gives the tracking id. */
export async function confirmCardPayment(
  context: PaymentContext,
  publicId: string,
  intentId: string,
): Promise<string> {
  assertEnabled(context, "stripe");
  const order = await readOrder(context.db, publicId);
  const attempt = await findAttempt(context.db, {
    orderId: order.id,
    provider: "stripe",
    providerRef: intentId,
  });
  if (attempt) {
    const { charges } = await settleAttempt(context, attempt);
    if (charges.some((charge) => matches(attempt, charge))) return order.trackingId;
  }
  context.log.warn({ order: order.id }, "Ignored a card payment that Stripe does not confirm");
  throw new Refusal("not-paid", "Stripe has no such payment for this order.");
}
