import type { ApiContext } from "../core/context";
import { Refusal } from "../core/refusal";
import type { ProviderName } from "./provider";

/** Callbacks are loose about rate, since one provider's address sends them all. */
export const callbackConfig = { rateLimit: { max: 600, timeWindow: 60_000 } };

/** The message itself is not logged: it can hold parts of a card or phone number. */
export function logIgnored(context: ApiContext, provider: ProviderName, why: string): void {
  context.log.warn({ provider, why }, "Ignored a payment callback");
}

export function forged(context: ApiContext, provider: ProviderName): Refusal {
  logIgnored(context, provider, "bad signature");
  return new Refusal("bad-signature", "The signature is not valid.", { status: 400 });
}
