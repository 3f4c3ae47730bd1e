import type { OwnerText } from "./owner-text";

export const SMS_OCCASIONS = ["placed", "confirmed", "shipped", "back-in-stock"] as const;
export type SmsOccasion = (typeof SMS_OCCASIONS)[number];

/** The texts that the owner can edit. */
export const SMS_TOPICS = [...SMS_OCCASIONS, "code"] as const;
export type SmsTopic = (typeof SMS_TOPICS)[number];

const OF_AN_ORDER = ["shop", "name", "order", "payment", "link"] as const;

export const SMS_PLACEHOLDERS = {
  placed: OF_AN_ORDER,
  confirmed: OF_AN_ORDER,
  shipped: [...OF_AN_ORDER, "courier"],
  "back-in-stock": ["shop", "product", "size", "link"],
  code: ["shop", "code"],
} as const satisfies Record<SmsTopic, readonly string[]>;
export type SmsPlaceholder<Topic extends SmsTopic = SmsTopic> =
  (typeof SMS_PLACEHOLDERS)[Topic][number];

/** Operators want the brand in round brackets. */
export const STANDARD_SMS_TEXTS: Record<SmsTopic, OwnerText> = {
  placed: {
    en: "({shop}) We have your order. {payment} Track it: {link}",
    bn: "({shop}) অর্ডার পেয়েছি। {payment} {link}",
  },
  confirmed: {
    en: "({shop}) Your order {order} is confirmed. {payment}",
    bn: "({shop}) অর্ডার নিশ্চিত হয়েছে। {payment}",
  },
  shipped: {
    en: "({shop}) Your parcel is on its way with {courier}. {payment} {link}",
    bn: "({shop}) পার্সেল পাঠানো হয়েছে। {payment} {link}",
  },
  "back-in-stock": {
    en: "({shop}) {product} is back in size {size}: {link}",
    bn: "({shop}) {product} ({size}) আবার এসেছে: {link}",
  },
  code: {
    en: "({shop}) Your code is {code}. Do not share it.",
    bn: "({shop}) আপনার কোড {code}। কাউকে জানাবেন না।",
  },
};

const PLACEHOLDER = /\{([^{}]*)\}/g;
const nameOf = (typed: string): string => typed.trim().toLowerCase();

export function placeholdersIn(text: string): string[] {
  return [...text.matchAll(PLACEHOLDER)].map(([, typed = ""]) => nameOf(typed));
}

/** In one pass, so that no value is read as a placeholder. */
export function fillSms(text: string, values: Partial<Record<SmsPlaceholder, string>>): string {
  const known = new Map(Object.entries(values));
  return text.replace(PLACEHOLDER, (whole, typed: string) => known.get(nameOf(typed)) ?? whole);
}
