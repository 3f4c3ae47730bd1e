import type { ApiSettings } from "../core/settings";

export interface EnabledMethods {
  /** Stripe's publishable key, or null while Stripe is off. */
  stripeKey: string | null;
  sslcommerz: boolean;
}

/** An online method is on once its keys are set. Cash on delivery always is. */
export function enabledMethods(settings: ApiSettings): EnabledMethods {
  return {
    stripeKey: (settings.STRIPE_SECRET_KEY && settings.STRIPE_PUBLISHABLE_KEY) || null,
    sslcommerz: Boolean(settings.SSLCOMMERZ_STORE_ID && settings.SSLCOMMERZ_STORE_PASSWORD),
  };
}
