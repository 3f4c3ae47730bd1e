import type { Locale } from "poshak/shared/contracts/locale";
import { formatDate } from "poshak/shared/text/date";
import { filled, type Letter } from "../letter";
import { type FullOrder, orderFacts, receipt, trackButton } from "./order-blocks";

const en = {
  subject: (id: string): string => `Your order ${id} is on its way`,
  heading: "Your order is on its way",
  text: (name: string): string =>
    `Dear ${name}, your parcel is with the courier. Please keep your phone nearby for their call.`,
  courier: "Courier",
  consignment: "Consignment",
  expected: "Expected",
};

const bn: typeof en = {
  subject: (id) => `আপনার অর্ডার ${id} পাঠানো হয়েছে`,
  heading: "আপনার পার্সেল রওনা হয়েছে",
  text: (name) => `প্রিয় ${name}, আপনার পার্সেল কুরিয়ারে দেওয়া হয়েছে। তারা কল করতে পারে, তাই ফোনটি কাছে রাখুন।`,
  courier: "কুরিয়ার",
  consignment: "চালান নম্বর",
  expected: "সম্ভাব্য ডেলিভারি",
};

const WORDS: Record<Locale, typeof en> = { en, bn };

export function orderShipped(order: FullOrder): Letter {
  const { locale, expectedOn } = order;
  const t = WORDS[locale];
  const rows = filled([
    [t.courier, order.courier],
    [t.consignment, order.consignment],
    [t.expected, expectedOn && formatDate(expectedOn, locale)],
  ]);
  return {
    locale,
    subject: t.subject(order.trackingId),
    heading: t.heading,
    blocks: [
      { kind: "paragraph", text: t.text(order.name) },
      { kind: "facts", rows },
      trackButton(order),
      receipt(order),
      orderFacts(order),
    ],
  };
}
