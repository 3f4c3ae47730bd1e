import * as z from "zod/mini";
import type { ProviderSettings } from "./descriptor";
import { PROVIDERS } from "./providers";

const providerSettings: ProviderSettings = Object.assign(
  {},
  ...PROVIDERS.map(({ settings }) => settings),
);

export const paymentSettings = {
  ...providerSettings,
  /** How long to wait for one answer from a provider. */
  PAYMENT_TIMEOUT_MS: z._default(z.coerce.number().check(z.gte(100), z.lte(60_000)), 10_000),
  /** How long an unpaid online order keeps its stock. */
  PAYMENT_HOLD_MINUTES: z._default(z.coerce.number().check(z.gte(5), z.lte(1440)), 30),
};
