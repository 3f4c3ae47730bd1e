import type { Locale } from "poshak/shared/contracts/locale";
import { privateLinkBlock } from "../orders/private-link-block";
import type { Order } from "../orders/tables";
import type { Letter } from "../outbox/letter";

const en = {
  subject: (id: string): string => `Your order ${id} has been delivered`,
  heading: "How was your order?",
  text: (name: string): string =>
    `Dear ${name}, your parcel has been delivered. A few words on the fit and the fabric will help the next shopper choose.`,
  button: "Write a review",
  privacy: "This link is yours alone, so please do not share it. Use it again to change a review.",
};

const bn: typeof en = {
  subject: (id) => `আপনার অর্ডার ${id} ডেলিভারি হয়েছে`,
  heading: "পণ্য কেমন লাগল?",
  text: (name) =>
    `প্রিয় ${name}, আপনার পার্সেল পৌঁছে দেওয়া হয়েছে। মাপ আর কাপড় নিয়ে দু-এক কথা লিখলে অন্য ক্রেতাদের বেছে নিতে সুবিধা হবে।`,
  button: "রিভিউ লিখুন",
  privacy: "এই লিংক শুধু আপনার জন্য, তাই কাউকে দেবেন না। পরে রিভিউ বদলাতে চাইলে এটিই ব্যবহার করুন।",
};

const WORDS: Record<Locale, typeof en> = { en, bn };

export function reviewInvitation(order: Order, path: string): Letter {
  const { locale, trackingId, name } = order;
  const t = WORDS[locale];
  return {
    locale,
    subject: t.subject(trackingId),
    heading: t.heading,
    blocks: [
      { kind: "paragraph", text: t.text(name) },
      { kind: "button", label: t.button, path },
      { kind: "paragraph", text: t.privacy },
      privateLinkBlock(order),
    ],
  };
}
