import { deliveryToBeAdded } from "@poshak/admin-contracts/order-balance";
import type { Locale } from "poshak/shared/contracts/locale";
import { privateLinkBlock } from "../../orders/private-link-block";
import type { Letter } from "../../outbox/letter";
import { type FullOrder, orderFacts, promisesKept, receipt, trackButton } from "./order-blocks";

const en = {
  subject: (id: string): string => `We have your order ${id}`,
  heading: "Thank you for your order",
  text: (name: string): string =>
    `Dear ${name}, we have your order and will write again when it is on its way.`,
  noCity: "We will call you for your address, add the delivery charge and send you the new total.",
};

const bn: typeof en = {
  subject: (id) => `আপনার অর্ডার ${id} আমরা পেয়েছি`,
  heading: "অর্ডারের জন্য ধন্যবাদ",
  text: (name) => `প্রিয় ${name}, আপনার অর্ডার আমরা পেয়েছি। পার্সেল পাঠানো হলে আবার জানাব।`,
  noCity: "ঠিকানার জন্য আপনাকে কল করব, তারপর ডেলিভারি চার্জ যোগ করে নতুন হিসাব পাঠাব।",
};

const WORDS: Record<Locale, typeof en> = { en, bn };

export function orderPlaced(order: FullOrder): Letter {
  const t = WORDS[order.locale];
  const text = t.text(order.name) + (deliveryToBeAdded(order) ? ` ${t.noCity}` : "");
  return {
    locale: order.locale,
    subject: t.subject(order.trackingId),
    heading: t.heading,
    blocks: [
      { kind: "paragraph", text },
      trackButton(order),
      receipt(order),
      orderFacts(order),
      ...promisesKept(order),
      privateLinkBlock(order),
    ],
  };
}
