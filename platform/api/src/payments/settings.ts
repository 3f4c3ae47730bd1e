import * as z from "zod/mini";

const key = (pattern: RegExp, shape: string): z.ZodMiniOptional<z.ZodMiniString<string>> =>
  z.optional(z.string().check(z.regex(pattern, `must ${shape}`)));

const webAddress = z.url({ protocol: /^https?$/ });

export const paymentSettings = {
  // The publishable key is sent to browsers, so a secret pasted in its place must stop the start.
  STRIPE_PUBLISHABLE_KEY: key(/^pk_\w+$/, "start with pk_"),
  STRIPE_SECRET_KEY: key(/^[sr]k_\w+$/, "start with sk_ or rk_"),
  STRIPE_WEBHOOK_SECRET: key(/^whsec_\S+$/, "start with whsec_"),
  STRIPE_API_URL: z._default(webAddress, "https://api.stripe.com"),
  SSLCOMMERZ_STORE_ID: key(/^\S{1,30}$/, "have 1 to 30 characters"),
  SSLCOMMERZ_STORE_PASSWORD: key(/^.{1,30}$/, "have 1 to 30 characters"),
  SSLCOMMERZ_URL: z._default(webAddress, "https://securepay.sslcommerz.com"),
  /** How long to wait for one answer from a provider. */
  PAYMENT_TIMEOUT_MS: z._default(z.coerce.number().check(z.gte(100), z.lte(60_000)), 10_000),
  /** How long an unpaid online order keeps its stock. */
  PAYMENT_HOLD_MINUTES: z._default(z.coerce.number().check(z.gte(5), z.lte(1440)), 30),
};
