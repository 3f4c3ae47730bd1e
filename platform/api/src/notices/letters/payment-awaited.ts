import type { Locale } from "poshak/shared/contracts/locale";
import { paymentPath } from "poshak/shared/contracts/payment-path";
import { formatDateTime } from "poshak/shared/text/date";
import type { Letter } from "../../outbox/letter";
import { type FullOrder, orderFacts, receipt } from "./order-blocks";

const en = {
  subject: (id: string): string => `Your order ${id} awaits payment`,
  heading: "Your order awaits payment",
  text: (name: string, time: string): string =>
    `Dear ${name}, your pieces are reserved until ${time}. The order goes ahead once it is paid. ` +
    "If you have just paid, there is nothing more to do.",
  pay: "Complete your payment",
  cash: { text: "Would you rather pay on arrival?", label: "Pay cash on delivery instead" },
  cancel: { text: "Changed your mind?", label: "Cancel this order" },
};

const bn: typeof en = {
  subject: (id) => `আপনার অর্ডার ${id} পেমেন্টের অপেক্ষায় আছে`,
  heading: "আপনার অর্ডার পেমেন্টের অপেক্ষায় আছে",
  text: (name, time) =>
    `প্রিয় ${name}, আপনার পণ্য ${time} পর্যন্ত রেখে দিয়েছি। পেমেন্ট পেলেই কাজ শুরু হবে। ` +
    "এইমাত্র পেমেন্ট করে থাকলে আর কিছু করতে হবে না।",
  pay: "পেমেন্ট সম্পন্ন করুন",
  cash: { text: "পণ্য হাতে পেয়ে দাম দিতে চান?", label: "ক্যাশ অন ডেলিভারিতে নিন" },
  cancel: { text: "মত বদলেছেন?", label: "অর্ডারটি বাতিল করুন" },
};

const WORDS: Record<Locale, typeof en> = { en, bn };

/** Each link opens a page with a button, since mail scanners follow links. */
export function paymentAwaited(order: FullOrder): Letter {
  const { locale, publicId } = order;
  const t = WORDS[locale];
  return {
    locale,
    subject: t.subject(order.trackingId),
    heading: t.heading,
    blocks: [
      { kind: "paragraph", text: t.text(order.name, formatDateTime(order.heldUntil, locale)) },
      { kind: "button", label: t.pay, path: paymentPath(publicId) },
      { kind: "link", ...t.cash, path: paymentPath(publicId, "cash") },
      { kind: "link", ...t.cancel, path: paymentPath(publicId, "cancel") },
      receipt(order),
      orderFacts(order),
    ],
  };
}
