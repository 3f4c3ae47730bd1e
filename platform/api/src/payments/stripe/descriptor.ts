import { key, webAddress } from "../../kernel/setting-shapes";
import type { ApiSettings } from "../../kernel/settings";
import type { CardDescriptor } from "../descriptor";
import { stripeProvider } from "./stripe-provider";
import { stripeWebhookRoute } from "./webhook-route";

const settings = {
  // The publishable key is sent to browsers, so a secret pasted in its place must stop the start.
  STRIPE_PUBLISHABLE_KEY: key(/^pk_\w+$/, "start with pk_"),
  STRIPE_SECRET_KEY: key(/^[sr]k_\w+$/, "start with sk_ or rk_"),
  STRIPE_WEBHOOK_SECRET: key(/^whsec_\S+$/, "start with whsec_"),
  STRIPE_API_URL: webAddress("https://api.stripe.com"),
};

declare module "../descriptor" {
  interface ProviderSettings extends Readonly<typeof settings> {}
}

const SCRIPTS = ["https://js.stripe.com", "https://*.js.stripe.com"];

function publicKey({ STRIPE_SECRET_KEY, STRIPE_PUBLISHABLE_KEY }: ApiSettings): string | null {
  return (STRIPE_SECRET_KEY && STRIPE_PUBLISHABLE_KEY) || null;
}

export const stripe: CardDescriptor = {
  id: "stripe",
  name: "Stripe",
  flow: "card",
  labels: {
    en: { summary: "International cards", inLetters: "Card" },
    bn: { summary: "আন্তর্জাতিক কার্ড", inLetters: "কার্ড" },
  },
  settings,
  origins: {
    "script-src": SCRIPTS,
    "frame-src": [...SCRIPTS, "https://hooks.stripe.com"],
    "connect-src": ["https://api.stripe.com"],
  },
  publicKey,
  isOn: (given) => publicKey(given) !== null,
  connect: ({
    STRIPE_SECRET_KEY: secretKey,
    STRIPE_API_URL: apiUrl,
    PAYMENT_TIMEOUT_MS: timeoutMs,
  }) => (secretKey ? stripeProvider({ secretKey, apiUrl, timeoutMs }) : undefined),
  routes: stripeWebhookRoute,
  releasedFeatures: (given) => ({ stripeKey: publicKey(given) }),
};
