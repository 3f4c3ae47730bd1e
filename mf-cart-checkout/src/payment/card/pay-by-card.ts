import type { Stripe, StripeCardNumberElement } from "@stripe/stripe-js";
import { type CardOrder, createPaymentIntent } from "poshak/shared/api/payments";
import { api } from "poshak/shared/runtime/api";
import type { Messages } from "../../messages/en";

export interface CardPayment {
  stripe: Stripe;
  card: StripeCardNumberElement;
  holder: string;
  order: CardOrder;
  phone: string | null;
}

export const UNKNOWN = "Unknown";

/** Gives the transaction id. Rejects with an error whose message is for the shopper. */
export async function payByCard(payment: CardPayment, t: Messages["payment"]): Promise<string> {
  const { stripe, card, order } = payment;
  const { paymentMethod, error: badCard } = await stripe.createPaymentMethod({
    type: "card",
    card,
    billing_details: {
      name: payment.holder.trim() || UNKNOWN,
      // Stripe refuses an e-mail that is not an address.
      email: order.email === UNKNOWN ? undefined : order.email,
      phone: payment.phone ?? undefined,
    },
  });
  if (badCard) throw new Error(t.cardRefused(badCard.message));

  const clientSecret = await createPaymentIntent(api, order).catch(() => null);
  if (!clientSecret) throw new Error(t.notStarted);

  const { paymentIntent, error } = await stripe.confirmCardPayment(clientSecret, {
    payment_method: paymentMethod.id,
  });
  if (paymentIntent?.status === "succeeded") return paymentIntent.id;
  if (paymentIntent?.status === "processing") throw new Error(t.unconfirmed);
  throw new Error(t.cardRefused(error?.message));
}
