import { refundDue } from "@poshak/admin-contracts/order-balance";
import type { Locale } from "poshak/shared/contracts/locale";
import { formatMoneyExact } from "poshak/shared/text/money";
import type { Letter } from "../../outbox/letter";
import { type FullOrder, receipt } from "./order-blocks";

const en = {
  subject: (id: string): string => `Your order ${id} is cancelled`,
  heading: "Your order is cancelled",
  text: (name: string, id: string): string => `Dear ${name}, order ${id} will not be sent.`,
  refundDue: (amount: string): string => `We will refund the ${amount} that you paid.`,
  refunded: (amount: string): string => `We have refunded ${amount}.`,
  unpaid: "We received no payment for it. Any other order of yours is not affected.",
  unchecked: "We will check the payment that you sent, and refund what arrived.",
  nothingOwed: "There is nothing to pay.",
  shop: "Back to the shop",
};

const bn: typeof en = {
  subject: (id) => `আপনার অর্ডার ${id} বাতিল হয়েছে`,
  heading: "অর্ডারটি বাতিল হয়েছে",
  text: (name, id) => `প্রিয় ${name}, ${id} অর্ডারটি আর পাঠানো হবে না।`,
  refundDue: (amount) => `আপনার দেওয়া ${amount} আমরা ফেরত দেব।`,
  refunded: (amount) => `আমরা ${amount} ফেরত দিয়েছি।`,
  unpaid: "এর কোনো পেমেন্ট আমরা পাইনি। আপনার অন্য কোনো অর্ডার থাকলে সেটি ঠিকই থাকবে।",
  unchecked: "আপনার পাঠানো টাকা যাচাই করে, যা পেয়েছি তা ফেরত দেব।",
  nothingOwed: "আপনাকে কোনো টাকা দিতে হবে না।",
  shop: "দোকানে ফিরে যান",
};

const WORDS: Record<Locale, typeof en> = { en, bn };

/** The reason that staff gave is theirs, and is left out. */
export function orderCancelled(order: FullOrder): Letter {
  const t = WORDS[order.locale];
  return {
    locale: order.locale,
    subject: t.subject(order.trackingId),
    heading: t.heading,
    blocks: [
      { kind: "paragraph", text: `${t.text(order.name, order.trackingId)} ${aboutMoney(order)}` },
      receipt(order),
      { kind: "button", label: t.shop, path: "" },
    ],
  };
}

function aboutMoney(order: FullOrder): string {
  const t = WORDS[order.locale];
  if (order.claimState === "open") return t.unchecked;
  if (refundDue(order) > 0) return t.refundDue(formatMoneyExact(refundDue(order), order.locale));
  if (order.refunded > 0) return t.refunded(formatMoneyExact(order.refunded, order.locale));
  return order.paymentMethod === "cod" ? t.nothingOwed : t.unpaid;
}
