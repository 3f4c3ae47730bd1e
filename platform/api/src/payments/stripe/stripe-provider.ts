import type { Poisha } from "poshak/shared/contracts/money";
import type Stripe from "stripe";
import {
  type PaymentProvider,
  ProviderError,
  type RefundStanding,
  type Standing,
} from "../provider";

export interface StripeAccount {
  secretKey: string;
  apiUrl: string;
  timeoutMs: number;
}

export function stripeProvider(account: StripeAccount): PaymentProvider {
  let connection: Promise<Stripe> | undefined;

  async function ask<Answer>(question: (stripe: Stripe) => Promise<Answer>): Promise<Answer> {
    connection ??= connect(account);
    return question(await connection).catch((error: unknown) => {
      // Stripe's messages can quote the key, and its errors carry the intent's client secret.
      const { type, code, statusCode } = error as Stripe.errors.StripeError;
      throw new ProviderError(`Stripe: ${[type, code, statusCode].filter(Boolean).join(", ")}`);
    });
  }

  return {
    async start({ attemptId, amount, orderNumber }) {
      const fields: Stripe.PaymentIntentCreateParams = {
        amount,
        currency: "bdt",
        allowed_payment_method_types: ["card"],
        description: `Order ${orderNumber}`,
        metadata: { attempt: attemptId },
      };
      const intent = await ask((stripe) =>
        stripe.paymentIntents.create(fields, { idempotencyKey: attemptId }),
      );
      if (!intent.client_secret) throw new ProviderError("Stripe: no client secret");
      return { providerRef: intent.id, handoff: intent.client_secret };
    },

    inquire: async ({ providerRef }) =>
      intentStanding(await ask((stripe) => stripe.paymentIntents.retrieve(providerRef))),

    close: async ({ providerRef }) =>
      intentStanding(await ask((stripe) => cancelIfPossible(stripe, providerRef))),

    async inquireFee(reference) {
      const expand = ["latest_charge.balance_transaction"];
      return feeOf(await ask((stripe) => stripe.paymentIntents.retrieve(reference, { expand })));
    },

    refund: (request) =>
      ask((stripe) => {
        const fields = { payment_intent: request.reference, amount: request.amount };
        return stripe.refunds
          .create(fields, { idempotencyKey: request.id })
          .then(async (refund) => {
            // A repeat gets the first answer again, though the refund may have failed since.
            const isRepeat = refund.lastResponse.headers["idempotent-replayed"] === "true";
            return refundStanding(isRepeat ? await stripe.refunds.retrieve(refund.id) : refund);
          }, refusedRefund);
      }),

    inquireRefund: async (providerRef) =>
      refundStanding(await ask((stripe) => stripe.refunds.retrieve(providerRef))),
  };
}

/** The SDK is large, so a shop that takes no cards never loads it. */
async function connect({ secretKey, apiUrl, timeoutMs }: StripeAccount): Promise<Stripe> {
  const { default: Client } = await import("stripe");
  const url = new URL(apiUrl);
  const secure = url.protocol === "https:";
  return new Client(secretKey, {
    host: url.hostname,
    port: url.port || (secure ? 443 : 80),
    protocol: secure ? "https" : "http",
    timeout: timeoutMs,
    maxNetworkRetries: 1,
    telemetry: false,
  });
}

/** Stripe refuses to cancel an intent that has succeeded, is processing or is cancelled already. */
function cancelIfPossible(stripe: Stripe, id: string): Promise<Stripe.PaymentIntent> {
  return stripe.paymentIntents
    .cancel(id, { cancellation_reason: "abandoned" })
    .catch(async (error: unknown) => {
      const intent = await stripe.paymentIntents.retrieve(id);
      if (intentStanding(intent).state === "open") throw error;
      return intent;
    });
}

function intentStanding(intent: Stripe.PaymentIntent): Standing {
  if (intent.status === "canceled") return { state: "closed", charges: [] };
  if (intent.status === "processing") return { state: "busy", charges: [] };
  if (intent.status !== "succeeded") {
    return { state: "open", charges: [], handoff: intent.client_secret ?? undefined };
  }
  const charge = {
    attemptId: intent.metadata.attempt ?? "",
    reference: intent.id,
    amount: intent.amount_received,
    currency: intent.currency.toUpperCase(),
    risky: false,
  };
  return { state: "closed", charges: [charge] };
}

/**
 * The balance transaction may come up to an hour after the payment, and is in the account's own
 * currency. The fee's share of it is the same in taka, whatever that currency's decimals.
 */
function feeOf({
  latest_charge: charge,
  amount_received,
}: Stripe.PaymentIntent): Poisha | undefined {
  const settled = typeof charge === "object" ? charge?.balance_transaction : undefined;
  if (typeof settled !== "object" || !settled?.amount) return undefined;
  return Math.round((amount_received * settled.fee) / settled.amount);
}

function refundStanding({ id, status, failure_reason }: Stripe.Refund): RefundStanding {
  if (status === "succeeded") return { state: "done", providerRef: id };
  const failed = status === "failed" || status === "canceled";
  return { state: failed ? "failed" : "pending", providerRef: id, failure: failure_reason };
}

/** Only an outright refusal proves that no money moved. */
function refusedRefund(error: Stripe.errors.StripeError): RefundStanding {
  const reasons: Record<string, string> = {
    StripeInvalidRequestError: error.message,
    StripeCardError: error.message,
    // Stripe's own words for these two quote the key.
    StripeAuthenticationError: "Stripe does not accept the secret key.",
    StripePermissionError: "The Stripe key is not allowed to make refunds.",
  };
  const failure = reasons[error.type];
  if (failure === undefined) throw error;
  return { state: "failed", providerRef: null, failure };
}
