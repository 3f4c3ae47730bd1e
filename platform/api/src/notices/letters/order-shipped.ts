import type { Locale } from "poshak/shared/contracts/locale";
import { formatDate } from "poshak/shared/text/date";
import { privateLinkBlock } from "../../orders/private-link-block";
import type { Parcel } from "../../orders/tables";
import { filled, type Letter } from "../../outbox/letter";
import { type FullOrder, orderFacts, promisesKept, receipt, trackButton } from "./order-blocks";

const en = {
  subject: (id: string): string => `Your order ${id} is on its way`,
  heading: "Your order is on its way",
  replacement: "Your replacement is on its way",
  text: (name: string): string =>
    `Dear ${name}, your parcel is with the courier. Please keep your phone nearby for their call.`,
  courier: "Courier",
  consignment: "Consignment",
  expected: "Expected",
};

const bn: typeof en = {
  subject: (id) => `আপনার অর্ডার ${id} পাঠানো হয়েছে`,
  heading: "আপনার পার্সেল রওনা হয়েছে",
  replacement: "আপনার বদলি পণ্য রওনা হয়েছে",
  text: (name) => `প্রিয় ${name}, আপনার পার্সেল কুরিয়ারে দেওয়া হয়েছে। তারা কল করতে পারে, তাই ফোনটি কাছে রাখুন।`,
  courier: "কুরিয়ার",
  consignment: "চালান নম্বর",
  expected: "সম্ভাব্য ডেলিভারি",
};

const WORDS: Record<Locale, typeof en> = { en, bn };

export function orderShipped(order: FullOrder, parcel: Parcel): Letter {
  const { locale } = order;
  const { expectedOn } = parcel;
  const isReplacement = parcel.exchange > 0;
  const t = WORDS[locale];
  const rows = filled([
    [t.courier, parcel.courier],
    [t.consignment, parcel.consignment],
    [t.expected, expectedOn && formatDate(expectedOn, locale)],
  ]);
  return {
    locale,
    subject: isReplacement ? `${t.replacement} (${order.trackingId})` : t.subject(order.trackingId),
    heading: isReplacement ? t.replacement : t.heading,
    blocks: [
      { kind: "paragraph", text: t.text(order.name) },
      { kind: "facts", rows },
      trackButton(order),
      receipt(order, parcel.toCollect),
      orderFacts(order),
      ...promisesKept(order),
      privateLinkBlock(order),
    ],
  };
}
