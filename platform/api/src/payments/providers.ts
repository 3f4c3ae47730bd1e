import { randomBytes } from "node:crypto";
import type { ApiContext } from "../core/context";
import { Refusal } from "../core/refusal";
import type { ApiSettings } from "../core/settings";
import { type PaymentProvider, ProviderError, type ProviderName } from "./provider";
import type { SslcommerzAccount } from "./sslcommerz/client";
import { sslcommerzProvider } from "./sslcommerz/sslcommerz-provider";
import { stripeProvider } from "./stripe/stripe-provider";

export interface PaymentContext extends ApiContext {
  /** Throws a `ProviderError` for a provider whose keys are not set. */
  provider(name: string): PaymentProvider;
}

export const PROVIDER_LABELS: Record<ProviderName, string> = {
  stripe: "Stripe",
  sslcommerz: "SSLCommerz",
};

export function withProviders(context: ApiContext): PaymentContext {
  const {
    STRIPE_SECRET_KEY: secretKey,
    STRIPE_API_URL: apiUrl,
    PAYMENT_TIMEOUT_MS: timeoutMs,
  } = context.settings;
  const store = sslcommerzAccount(context.settings);
  const providers = new Map<string, PaymentProvider>();
  if (secretKey) providers.set("stripe", stripeProvider({ secretKey, apiUrl, timeoutMs }));
  if (store) providers.set("sslcommerz", sslcommerzProvider(store));
  return {
    ...context,
    provider(name) {
      const provider = providers.get(name);
      if (!provider) throw new ProviderError(`The keys of ${name} are not set`);
      return provider;
    },
  };
}

export function sslcommerzAccount(settings: ApiSettings): SslcommerzAccount | undefined {
  const { SSLCOMMERZ_STORE_ID: storeId, SSLCOMMERZ_STORE_PASSWORD: storePassword } = settings;
  if (!storeId || !storePassword) return undefined;
  return {
    storeId,
    storePassword,
    url: settings.SSLCOMMERZ_URL,
    timeoutMs: settings.PAYMENT_TIMEOUT_MS,
  };
}

/** For attempts and refunds. SSLCommerz takes ids of up to 30 characters. */
export function newPaymentId(): string {
  return randomBytes(12).toString("hex");
}

/** Logs a provider's failure, and passes any other error on. */
export function noteFailure(context: ApiContext, error: unknown): undefined {
  if (!(error instanceof ProviderError)) throw error;
  context.log.warn({ reason: error.message }, "A payment provider failed");
}

export function providerRefusal(context: ApiContext, error: unknown): Refusal {
  noteFailure(context, error);
  const message = "The payment provider could not complete the request. Please try again.";
  return new Refusal("provider-failed", message, { status: 502 });
}
