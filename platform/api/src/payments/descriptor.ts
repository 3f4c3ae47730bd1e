import type { Locale } from "poshak/shared/contracts/locale";
import type { OnlineMethod, Shop } from "poshak/shared/contracts/shop";
import type * as z from "zod/mini";
import type { ApiApp } from "../kernel/context";
import type { ApiSettings } from "../kernel/settings";
import type { PaymentContext } from "./payment-context";
import type { PaymentProvider } from "./provider";

/** The shapes of all providers' settings. Each provider adds its own. */
// biome-ignore lint/suspicious/noEmptyInterface: no provider is known here.
export interface ProviderSettings {}

interface Common {
  /** Lower case, and at most 20 characters. Orders and payments store it, so it never changes. */
  id: string;
  name: string;
  labels: Record<Locale, OnlineMethod["labels"][Locale] & { inLetters: string }>;
  settings: z.core.$ZodShape;
  /** Whether shoppers can choose it. */
  isOn(settings: ApiSettings): boolean;
  /** Undefined without its keys. One that is off may still connect, to finish what it began. */
  connect(settings: ApiSettings): PaymentProvider | undefined;
  /** Its callbacks. They have a scope of their own, so they may parse bodies in their own way. */
  routes?(app: ApiApp, context: PaymentContext): void | Promise<void>;
  /** Fields of `GET /api/v1/shop` that are older than its list of methods. */
  releasedFeatures?(settings: ApiSettings): Partial<Shop["features"]>;
}

/** The shopper pays on the provider's page. */
export interface HostedDescriptor extends Common {
  flow: "hosted";
}

/** The shopper pays in the shop's page, where the provider's script draws the card fields. */
export interface CardDescriptor extends Common {
  flow: "card";
  /** What that script needs, by Content-Security-Policy directive. */
  origins: Record<string, string[]>;
  /** Sent to browsers. Null while the provider is off. */
  publicKey(settings: ApiSettings): string | null;
}

/** All that the rest of the code knows about a payment provider. */
export type ProviderDescriptor = HostedDescriptor | CardDescriptor;
