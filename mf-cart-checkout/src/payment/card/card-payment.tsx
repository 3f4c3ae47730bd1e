import { Elements } from "@stripe/react-stripe-js";
import { loadStripe } from "@stripe/stripe-js/pure";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { ErrorState } from "poshak/shared/ui/error-state";
import type { ReactElement } from "react";
import { useMessages } from "../../messages/use-messages";
import type { FlowProps } from "../payment-props";
import { CardForm } from "./card-form";

/** The only place that loads Stripe.js: the `pure` entry fetches nothing until it is called. */
export function CardPayment({ method, ...payment }: FlowProps): ReactElement {
  const stripeKey = method.publicKey ?? "";
  const t = useMessages();
  const stripe = useFetched(stripeKey, (key) => loadStripe(key));

  if (stripe.failed) {
    return (
      <ErrorState title={t.payment.formFailed} retryLabel={t.retry} onRetry={stripe.refetch} />
    );
  }
  return (
    <Elements stripe={stripe.value ?? null}>
      <CardForm {...payment} />
    </Elements>
  );
}
