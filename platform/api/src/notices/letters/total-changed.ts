import type { Locale } from "poshak/shared/contracts/locale";
import type { Letter } from "../../outbox/letter";
import { type FullOrder, orderFacts, receipt, trackButton } from "./order-blocks";

const en = {
  subject: (id: string): string => `The new total of your order ${id}`,
  heading: "Your order has a new total",
  text: (name: string): string =>
    `Dear ${name}, we have updated your order. If this is not what you expected, please tell us.`,
};

const bn: typeof en = {
  subject: (id) => `আপনার অর্ডার ${id}: নতুন হিসাব`,
  heading: "আপনার অর্ডারের নতুন হিসাব",
  text: (name) => `প্রিয় ${name}, আপনার অর্ডারের হিসাব হালনাগাদ করেছি। কোনো অমিল থাকলে আমাদের জানান।`,
};

const WORDS: Record<Locale, typeof en> = { en, bn };

/** Staff have added the delivery charge, or changed the pieces or a charge. */
export function totalChanged(order: FullOrder): Letter {
  const t = WORDS[order.locale];
  return {
    locale: order.locale,
    subject: t.subject(order.trackingId),
    heading: t.heading,
    blocks: [
      { kind: "paragraph", text: t.text(order.name) },
      receipt(order),
      trackButton(order),
      orderFacts(order),
    ],
  };
}
