import type { OnlineMethod, Shop } from "./shop";

/** The shop's ways to pay online, on or off, in the order that checkout shows them. */
export function onlineMethods({ features }: Pick<Shop, "features">): OnlineMethod[] {
  return features.onlineMethods ?? coreMethods(features);
}

/** The two that the core calls know, for a backend or a shell that gives no list. */
function coreMethods({ sslcommerz, stripeKey }: Shop["features"]): OnlineMethod[] {
  return [
    {
      id: "sslcommerz",
      name: "SSLCommerz",
      flow: "hosted",
      on: sslcommerz,
      publicKey: null,
      labels: {
        en: {
          summary: "bKash, Nagad and cards",
          guidance:
            "You will pay on SSLCommerz's secure page, by bKash, Nagad or card, and then come back here.",
        },
        bn: {
          summary: "বিকাশ, নগদ ও কার্ড",
          guidance: "SSLCommerz-এর নিরাপদ পাতায় বিকাশ, নগদ বা কার্ডে পেমেন্ট করে আপনি এখানে ফিরে আসবেন।",
        },
      },
    },
    {
      id: "stripe",
      name: "Stripe",
      flow: "card",
      on: stripeKey !== null,
      publicKey: stripeKey,
      labels: { en: { summary: "International cards" }, bn: { summary: "আন্তর্জাতিক কার্ড" } },
    },
  ];
}
