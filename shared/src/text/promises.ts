import type { Locale } from "../contracts/locale";
import { toPoisha } from "../contracts/money";
import type { Promises } from "../contracts/promises";
import { formatMoney } from "./money";
import { localDigits } from "./number";

const en = {
  within: (days: number): string => `within ${days} ${days === 1 ? "day" : "days"}`,
  order: (within: string): string => `We deliver ${within} of your order.`,
  returns: (within: string): string => `Returns and exchanges are accepted ${within} of delivery.`,
  noReturns: "We take an item back only if it is defective or not what you ordered.",
};

const bn: typeof en = {
  within: (days) => `${localDigits(days, "bn")} দিনের মধ্যে`,
  order: (within) => `অর্ডারের ${within} ডেলিভারি দিই।`,
  returns: (within) => `ডেলিভারির ${within} পণ্য ফেরত দেওয়া বা বদলে নেওয়া যায়।`,
  noReturns: "শুধু ত্রুটিপূর্ণ বা ভুল পণ্যই ফেরত নেওয়া হয়।",
};

const WORDS: Record<Locale, typeof en> = { en, bn };

/** Apart from `WORDS`, so that the pages about one order need not load them. */
const OFFERS = {
  en: {
    delivery: (inside: string, outside: string): string =>
      `We deliver ${inside} inside Dhaka, and ${outside} outside it.`,
    free: (amount: string): string => `Delivery is free on orders of ${amount} or more.`,
  },
  bn: {
    delivery: (inside: string, outside: string): string =>
      `ঢাকার ভেতরে ${inside} এবং ঢাকার বাইরে ${outside} ডেলিভারি দিই।`,
    free: (amount: string): string => `${amount} বা তার বেশি অর্ডারে ডেলিভারি ফ্রি।`,
  },
};

/** `within 3 days`, or `৩ দিনের মধ্যে`. */
export function withinDays(days: number, locale: Locale): string {
  return WORDS[locale].within(days);
}

export function deliveryPromise({ dhakaDays, outsideDays }: Promises, locale: Locale): string {
  const t = WORDS[locale];
  return OFFERS[locale].delivery(t.within(dhakaDays), t.within(outsideDays));
}

export function returnPromise(
  { returnDays }: Pick<Promises, "returnDays">,
  locale: Locale,
): string {
  const t = WORDS[locale];
  return returnDays > 0 ? t.returns(t.within(returnDays)) : t.noReturns;
}

/** Empty while the shop offers none. */
export function freeDeliveryPromise({ freeDeliveryFrom }: Promises, locale: Locale): string {
  if (freeDeliveryFrom === null) return "";
  return OFFERS[locale].free(formatMoney(toPoisha(freeDeliveryFrom), locale));
}

interface Promised {
  deliveryDays?: number | null | undefined;
  returnDays?: number | null | undefined;
}

/** As much as is known of what one order was promised. */
export function orderPromise({ deliveryDays, returnDays }: Promised, locale: Locale): string {
  const t = WORDS[locale];
  const delivery = deliveryDays ? t.order(t.within(deliveryDays)) : "";
  const returns = typeof returnDays === "number" ? returnPromise({ returnDays }, locale) : "";
  return `${delivery} ${returns}`.trim();
}
