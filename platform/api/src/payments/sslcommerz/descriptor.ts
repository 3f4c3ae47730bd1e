import { key, webAddress } from "../../kernel/setting-shapes";
import type { ApiSettings } from "../../kernel/settings";
import type { HostedDescriptor } from "../descriptor";
import { sslcommerzCallbackRoutes } from "./callback-routes";
import { sslcommerzAccount } from "./client";
import { sslcommerzProvider } from "./sslcommerz-provider";

const settings = {
  SSLCOMMERZ_STORE_ID: key(/^\S{1,30}$/, "have 1 to 30 characters"),
  SSLCOMMERZ_STORE_PASSWORD: key(/^.{1,30}$/, "have 1 to 30 characters"),
  SSLCOMMERZ_URL: webAddress("https://securepay.sslcommerz.com"),
};

declare module "../descriptor" {
  interface ProviderSettings extends Readonly<typeof settings> {}
}

const isOn = (given: ApiSettings): boolean => sslcommerzAccount(given) !== undefined;

export const sslcommerz: HostedDescriptor = {
  id: "sslcommerz",
  name: "SSLCommerz",
  flow: "hosted",
  labels: {
    en: {
      summary: "bKash, Nagad and cards",
      guidance:
        "You will pay on SSLCommerz's secure page, by bKash, Nagad or card, and then come back here.",
      inLetters: "SSLCommerz",
    },
    bn: {
      summary: "বিকাশ, নগদ ও কার্ড",
      guidance: "SSLCommerz-এর নিরাপদ পাতায় বিকাশ, নগদ বা কার্ডে পেমেন্ট করে আপনি এখানে ফিরে আসবেন।",
      inLetters: "SSLCommerz",
    },
  },
  settings,
  isOn,
  connect(given) {
    const account = sslcommerzAccount(given);
    return account && sslcommerzProvider(account);
  },
  routes: sslcommerzCallbackRoutes,
  releasedFeatures: (given) => ({ sslcommerz: isOn(given) }),
};
