import type { Locale } from "poshak/shared/contracts/locale";
import type { ApiContext } from "../kernel/context";
import type { CardDescriptor, ProviderDescriptor } from "./descriptor";
import type { PaymentContext } from "./payment-context";
import { ProviderError } from "./provider";
import { sslcommerz } from "./sslcommerz/descriptor";
import { stripe } from "./stripe/descriptor";

/** Every payment provider, in the order that checkout shows them. */
export const PROVIDERS: ProviderDescriptor[] = [sslcommerz, stripe];

/** What an order's payment method can be. */
export const METHOD_IDS: string[] = ["cod", ...PROVIDERS.map(({ id }) => id)];

export function findProvider(id: string): ProviderDescriptor | undefined {
  return PROVIDERS.find((provider) => provider.id === id);
}

/** The core calls for cards name no provider, so exactly one can have that flow. */
export function cardProvider(): CardDescriptor {
  const [card, another] = PROVIDERS.filter((provider) => provider.flow === "card");
  if (!card || another) throw new Error("Exactly one payment provider must have the card flow.");
  return card;
}

export function providerInLetters(id: string, locale: Locale): string | undefined {
  return findProvider(id)?.labels[locale].inLetters;
}

export function withProviders(context: ApiContext): PaymentContext {
  const connected = new Map(PROVIDERS.map((one) => [one.id, one.connect(context.settings)]));
  return {
    ...context,
    provider(id) {
      const provider = connected.get(id);
      if (!provider) throw new ProviderError(`The keys of ${id} are not set`);
      return provider;
    },
    providerName: (id) => findProvider(id)?.name ?? id,
  };
}
