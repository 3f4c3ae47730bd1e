import { Refusal } from "../kernel/refusal";
import { findAttempt, matches, settleAttempt } from "./attempts";
import type { ProviderDescriptor } from "./descriptor";
import { readOrder } from "./payable-order";
import type { PaymentContext } from "./payment-context";
import { assertEnabled } from "./start-payment";

/** The browser's word that it paid counts for nothing: the provider is asked. Gives the tracking id. */
export async function confirmCardPayment(
  context: PaymentContext,
  publicId: string,
  provider: ProviderDescriptor,
  intentId: string,
): Promise<string> {
  assertEnabled(context, provider);
  const order = await readOrder(context.db, publicId);
  const attempt = await findAttempt(context.db, {
    orderId: order.id,
    provider: provider.id,
    providerRef: intentId,
  });
  if (attempt) {
    const { charges } = await settleAttempt(context, attempt);
    if (charges.some((charge) => matches(attempt, charge))) return order.trackingId;
  }
  context.log.warn(
    { order: order.id },
    `Ignored a card payment that ${provider.name} does not confirm`,
  );
  throw new Refusal("not-paid", `${provider.name} has no such payment for this order.`);
}
