import type { Locale } from "poshak/shared/contracts/locale";
import { awaitsPayment } from "../../orders/order-rules";
import type { Block, Letter } from "../letter";
import { type FullOrder, orderFacts, receipt, trackButton } from "./order-blocks";

const en = {
  subject: (id: string): string => `We have your order ${id}`,
  heading: "Thank you for your order",
  text: (name: string): string =>
    `Dear ${name}, we have your order and will write again when it is on its way.`,
  unpaid: (name: string): string =>
    `Dear ${name}, we are holding your order for a short while. It goes ahead once it is paid. ` +
    "If you have just paid, there is nothing more to do.",
  pay: "Complete your payment",
};

const bn: typeof en = {
  subject: (id) => `আপনার অর্ডার ${id} আমরা পেয়েছি`,
  heading: "অর্ডারের জন্য ধন্যবাদ",
  text: (name) => `প্রিয় ${name}, আপনার অর্ডার আমরা পেয়েছি। পার্সেল পাঠানো হলে আবার জানাব।`,
  unpaid: (name) =>
    `প্রিয় ${name}, আপনার অর্ডারটি অল্প সময়ের জন্য রেখে দিয়েছি। পেমেন্ট পেলেই কাজ শুরু হবে। ` +
    "এইমাত্র পেমেন্ট করে থাকলে আর কিছু করতে হবে না।",
  pay: "পেমেন্ট সম্পন্ন করুন",
};

const WORDS: Record<Locale, typeof en> = { en, bn };

export function orderPlaced(order: FullOrder): Letter {
  const t = WORDS[order.locale];
  const opening: Block[] = awaitsPayment(order)
    ? [
        { kind: "paragraph", text: t.unpaid(order.name) },
        { kind: "button", label: t.pay, path: `/payment/${order.publicId}` },
      ]
    : [{ kind: "paragraph", text: t.text(order.name) }, trackButton(order)];
  return {
    locale: order.locale,
    subject: t.subject(order.trackingId),
    heading: t.heading,
    blocks: [...opening, receipt(order), orderFacts(order)],
  };
}
