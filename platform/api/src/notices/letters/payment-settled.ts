import type { Locale } from "poshak/shared/contracts/locale";
import { privateLinkBlock } from "../../orders/private-link-block";
import type { Letter } from "../../outbox/letter";
import { type FullOrder, orderFacts, promisesKept, receipt, trackButton } from "./order-blocks";

const en = {
  paid: {
    subject: (id: string): string => `Payment received for order ${id}`,
    heading: "We have your payment",
  },
  cash: {
    subject: (id: string): string => `Order ${id} is now cash on delivery`,
    heading: "Pay when it arrives",
  },
  text: "Your order is going ahead. We will write again when it is on its way.",
};

const bn: typeof en = {
  paid: {
    subject: (id) => `অর্ডার ${id}: পেমেন্ট পেয়েছি`,
    heading: "আপনার পেমেন্ট পেয়েছি",
  },
  cash: {
    subject: (id) => `অর্ডার ${id} এখন ক্যাশ অন ডেলিভারি`,
    heading: "পণ্য হাতে পেয়ে দাম দিন",
  },
  text: "আপনার অর্ডারের কাজ শুরু হচ্ছে। পার্সেল পাঠানো হলে আবার জানাব।",
};

const WORDS: Record<Locale, typeof en> = { en, bn };

/** An online order has been paid, or switched to cash. */
export function paymentSettled(order: FullOrder): Letter {
  const t = WORDS[order.locale];
  const { subject, heading } = order.paymentMethod === "cod" ? t.cash : t.paid;
  return {
    locale: order.locale,
    subject: subject(order.trackingId),
    heading,
    blocks: [
      { kind: "paragraph", text: t.text },
      trackButton(order),
      receipt(order),
      orderFacts(order),
      ...promisesKept(order),
      privateLinkBlock(order),
    ],
  };
}
