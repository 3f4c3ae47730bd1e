import { LOCALES, localePrefix } from "poshak/shared/contracts/locale";
import * as z from "zod/mini";
import type { ApiContext } from "../kernel/context";
import { Refusal } from "../kernel/refusal";

/** Callbacks are loose about rate, since one provider's address sends them all. */
export const callbackConfig = { rateLimit: { max: 600, timeWindow: 60_000 } };

/** A request's `returnTo`, and how the hosted page ended. It chooses only what the shopper reads. */
export const returnQuery = z.object({
  order: z.string().check(z.regex(/^[\w-]{1,100}$/)),
  locale: z.enum(LOCALES),
  outcome: z.enum(["paid", "failed", "cancelled"]),
});

export function paymentPage({ order, locale, outcome }: z.infer<typeof returnQuery>): string {
  return `${localePrefix(locale)}/payment/${order}?outcome=${outcome}`;
}

/** The message itself is not logged: it can hold parts of a card or phone number. */
export function logIgnored(context: ApiContext, provider: string, why: string): void {
  context.log.warn({ provider, why }, "Ignored a payment callback");
}

export function forged(context: ApiContext, provider: string): Refusal {
  logIgnored(context, provider, "bad signature");
  return new Refusal("bad-signature", "The signature is not valid.", { status: 400 });
}
