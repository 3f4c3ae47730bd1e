import { Elements } from "@stripe/react-stripe-js";
import type { Stripe } from "@stripe/stripe-js";
import { loadStripe } from "@stripe/stripe-js/pure";
import { ErrorState } from "poshak/shared/ui/error-state";
import { type ReactElement, useCallback, useEffect, useState } from "react";
import { useMessages } from "../messages/use-messages";
import { CardForm, type PaymentProps } from "./card-form";

/** The only place that loads Stripe.js: the `pure` entry fetches nothing until it is called. */
export function CardPayment({
  stripeKey,
  ...payment
}: PaymentProps & { stripeKey: string }): ReactElement {
  const t = useMessages();
  const [stripe, setStripe] = useState<Stripe | "failed" | null>(null);
  const load = useCallback(
    (): Promise<void> => loadStripe(stripeKey).then(setStripe, () => setStripe("failed")),
    [stripeKey],
  );
  useEffect(() => void load(), [load]);

  if (stripe === "failed") {
    return <ErrorState title={t.payment.formFailed} retryLabel={t.retry} onRetry={load} />;
  }
  return (
    <Elements stripe={stripe}>
      <CardForm {...payment} />
    </Elements>
  );
}
