import type { Promises } from "poshak/shared/contracts/promises";

/** For search engines. They know no districts, so delivery is given at its slowest. */
export function storeData(
  name: string,
  origin: string,
  promises: Promises,
): Record<string, unknown> {
  const { dhakaDays, outsideDays, freeDeliveryFrom } = promises;
  const maxValue = Math.max(dhakaDays, outsideDays);
  const free = freeDeliveryFrom !== null && {
    orderValue: { "@type": "MonetaryAmount", currency: "BDT", minValue: freeDeliveryFrom },
    shippingRate: { "@type": "MonetaryAmount", currency: "BDT", value: 0 },
  };
  const anyOrder = {
    "@type": "ShippingConditions",
    shippingDestination: { "@type": "DefinedRegion", addressCountry: "BD" },
    transitTime: {
      "@type": "ServicePeriod",
      duration: { "@type": "QuantitativeValue", maxValue, unitCode: "DAY" },
    },
  };
  return {
    "@type": "OnlineStore",
    name,
    url: `${origin}/`,
    hasMerchantReturnPolicy: returnPolicyData(promises),
    hasShippingService: {
      "@type": "ShippingService",
      shippingConditions: free ? [anyOrder, { ...anyOrder, ...free }] : [anyOrder],
    },
  };
}

function returnPolicyData({ returnDays }: Promises): Record<string, unknown> {
  const category = returnDays ? "FiniteReturnWindow" : "NotPermitted";
  return {
    "@type": "MerchantReturnPolicy",
    applicableCountry: "BD",
    returnPolicyCategory: `https://schema.org/MerchantReturn${category}`,
    merchantReturnDays: returnDays || undefined,
  };
}
