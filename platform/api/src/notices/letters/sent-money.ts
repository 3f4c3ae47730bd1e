import { refundDue } from "@poshak/admin-contracts/order-balance";
import type { Locale } from "poshak/shared/contracts/locale";
import { formatMoneyExact } from "poshak/shared/text/money";
import { privatePath } from "../../orders/private-link";
import type { Letter } from "../../outbox/letter";
import { type FullOrder, orderFacts, receipt, trackButton } from "./order-blocks";

const en = {
  found: {
    subject: (id: string): string => `Payment received for order ${id}`,
    heading: "We have your payment",
    text: (amount: string): string => `We have received the ${amount} that you sent.`,
    refund: (amount: string): string => `We will refund ${amount} of it.`,
  },
  missing: {
    subject: (id: string): string => `We could not find your payment for order ${id}`,
    heading: "Please check your transaction ID",
    text: "We found no payment with the transaction ID that you gave. If you sent the money, compare the ID with your wallet's message, and give it to us again.",
    own: "This link is yours alone, so please do not share it.",
    button: "Correct the transaction ID",
  },
};

const bn: typeof en = {
  found: {
    subject: (id) => `অর্ডার ${id}: পেমেন্ট পেয়েছি`,
    heading: "আপনার পেমেন্ট পেয়েছি",
    text: (amount) => `আপনার পাঠানো ${amount} আমরা পেয়েছি।`,
    refund: (amount) => `এর মধ্যে ${amount} আমরা ফেরত দেব।`,
  },
  missing: {
    subject: (id) => `অর্ডার ${id}: আপনার পেমেন্ট খুঁজে পাইনি`,
    heading: "ট্রানজেকশন আইডিটি মিলিয়ে দেখুন",
    text: "আপনার দেওয়া ট্রানজেকশন আইডিতে কোনো পেমেন্ট পাইনি। টাকা পাঠিয়ে থাকলে ওয়ালেটের মেসেজের সঙ্গে মিলিয়ে আইডিটি আবার দিন।",
    own: "এই লিংক শুধু আপনার জন্য, তাই কাউকে দেবেন না।",
    button: "ট্রানজেকশন আইডি ঠিক করুন",
  },
};

const WORDS: Record<Locale, typeof en> = { en, bn };

export function sentMoneyFound(order: FullOrder): Letter {
  const { locale } = order;
  const t = WORDS[locale].found;
  const owed = refundDue(order);
  const refund = owed > 0 ? ` ${t.refund(formatMoneyExact(owed, locale))}` : "";
  return {
    locale,
    subject: t.subject(order.trackingId),
    heading: t.heading,
    blocks: [
      { kind: "paragraph", text: t.text(formatMoneyExact(order.claimAmount, locale)) + refund },
      trackButton(order),
      receipt(order),
      orderFacts(order),
    ],
  };
}

/** What staff noted is theirs, and is left out. */
export function sentMoneyMissing(order: FullOrder): Letter {
  const t = WORDS[order.locale].missing;
  return {
    locale: order.locale,
    subject: t.subject(order.trackingId),
    heading: t.heading,
    blocks: [
      { kind: "paragraph", text: t.text },
      { kind: "button", label: t.button, path: privatePath(order) },
      { kind: "paragraph", text: t.own },
      receipt(order),
    ],
  };
}
