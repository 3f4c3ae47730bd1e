import {
  amountDue,
  deliveryToBeAdded,
  hasFreeDelivery,
  shopperPaid,
  uncheckedAmount,
} from "@poshak/admin-contracts/order-balance";
import type { Locale } from "poshak/shared/contracts/locale";
import { type Poisha, wholeTaka } from "poshak/shared/contracts/money";
import { banglaTerm } from "poshak/shared/text/bangla-terms";
import { formatMoneyExact } from "poshak/shared/text/money";
import { localDigits } from "poshak/shared/text/number";
import { orderPromise } from "poshak/shared/text/promises";
import { orderNumber } from "../../orders/order-ids";
import { kept } from "../../orders/order-lines";
import { deliveryDays } from "../../orders/order-promises";
import { awaitsPayment } from "../../orders/order-rules";
import type { Order, OrderLine } from "../../orders/tables";
import { type Block, filled, type Item } from "../../outbox/letter";

/** An order with all that a letter says about it. */
export interface FullOrder extends Order {
  lines: OrderLine[];
  city: { name: string; nameBn: string } | undefined;
  /** Undefined for cash on delivery. */
  providerLabel(locale: Locale): string | undefined;
  /** When it expires, if it awaits an online payment. */
  heldUntil: number;
}

const en = {
  track: "Track your order",
  trackingId: "Tracking ID",
  orderNumber: "Order number",
  payment: "Payment",
  cash: "Cash on delivery",
  sent: "Send Money",
  sentAndCash: "Send Money, and the rest on delivery",
  deliverTo: "Deliver to",
  subtotal: "Sub Total",
  discount: "Discount",
  delivery: "Delivery Charge",
  toBeAdded: "To be added",
  free: "Free",
  total: "Total",
  beforeDelivery: "Total before delivery",
  plusDelivery: (amount: string): string => `${amount} + delivery`,
  paid: "Paid",
  unchecked: "Sent, not yet checked",
  toCollect: "To pay on delivery",
};

const bn: typeof en = {
  track: "অর্ডার ট্র্যাক করুন",
  trackingId: "ট্র্যাকিং আইডি",
  orderNumber: "অর্ডার নম্বর",
  payment: "পেমেন্ট",
  cash: "ক্যাশ অন ডেলিভারি",
  sent: "সেন্ড মানি",
  sentAndCash: "সেন্ড মানি, বাকিটা ডেলিভারির সময়",
  deliverTo: "ডেলিভারির ঠিকানা",
  subtotal: "পণ্যের দাম",
  discount: "ছাড়",
  delivery: "ডেলিভারি চার্জ",
  toBeAdded: "পরে যোগ হবে",
  free: "ফ্রি",
  total: "মোট",
  beforeDelivery: "ডেলিভারি চার্জ ছাড়া মোট",
  plusDelivery: (amount) => `${amount} + ডেলিভারি চার্জ`,
  paid: "পরিশোধিত",
  unchecked: "পাঠানো হয়েছে, যাচাই বাকি",
  toCollect: "ডেলিভারির সময় দিতে হবে",
};

const WORDS: Record<Locale, typeof en> = { en, bn };

export function trackButton({ trackingId, locale }: Order): Block {
  const path = `/order-tracking?trackingId=${trackingId}`;
  return { kind: "button", label: WORDS[locale].track, path };
}

export function orderFacts(order: FullOrder): Block {
  const t = WORDS[order.locale];
  const city = order.locale === "bn" ? order.city?.nameBn : order.city?.name;
  const place = [order.address, order.thana, city, order.postcode].filter(Boolean).join(", ");
  const rows = filled([
    [t.trackingId, order.trackingId],
    [t.orderNumber, orderNumber(order)],
    [t.payment, order.providerLabel(order.locale) ?? t[wayToPay(order)]],
    [t.deliverTo, [order.name, order.phone, place].filter(Boolean).join("\n")],
  ]);
  return { kind: "facts", rows };
}

function wayToPay({ claimState, claimAmount, total }: Order): "cash" | "sent" | "sentAndCash" {
  if (claimState === null || claimState === "rejected") return "cash";
  return claimAmount >= wholeTaka(total) ? "sent" : "sentAndCash";
}

/** What the order was promised when it was placed, if the owner had set promises. */
export function promisesKept(order: FullOrder): Block[] {
  const { locale, returnDays } = order;
  const days = order.status === "Pending" ? deliveryDays(order, order.city?.name) : null;
  const text = orderPromise({ deliveryDays: days, returnDays }, locale);
  return text ? [{ kind: "paragraph", text }] : [];
}

/** Every amount is the stored one: nothing is worked out again for a mail. */
export function receipt(order: FullOrder, due: Poisha = amountDue(order)): Block {
  const t = WORDS[order.locale];
  const money = (amount: Poisha): string => formatMoneyExact(amount, order.locale);
  const discount = order.couponCode ? `${t.discount} (${order.couponCode})` : t.discount;
  const unchecked = uncheckedAmount(order);
  const cash = awaitsPayment(order) ? 0 : due - unchecked;
  const paid = shopperPaid(order);
  const isOpen = deliveryToBeAdded(order);
  const toBeAdded = order.status !== "Cancelled" && t.toBeAdded;
  const charge = hasFreeDelivery(order) ? t.free : money(order.deliveryCharge);
  return {
    kind: "receipt",
    items: order.lines.filter(kept).map((line) => itemOf(line, order.locale)),
    charges: filled([
      [t.subtotal, money(order.subtotal)],
      [discount, order.discount > 0 && money(-order.discount)],
      [t.delivery, isOpen ? toBeAdded : charge],
    ]),
    total: [isOpen ? t.beforeDelivery : t.total, money(order.total)],
    balance: filled([
      [t.paid, paid > 0 && money(paid)],
      [t.unchecked, unchecked > 0 && money(unchecked)],
      [t.toCollect, cash > 0 && (isOpen ? t.plusDelivery(money(cash)) : money(cash))],
    ]),
  };
}

export function itemOf(line: OrderLine, locale: Locale): Item {
  const variant = [line.colour, line.size].map((term) =>
    locale === "bn" ? banglaTerm(term) : term,
  );
  return {
    name: (locale === "bn" && line.nameBn) || line.name,
    detail: `${variant.join(", ")} × ${localDigits(kept(line), locale)}`,
    amount: formatMoneyExact(line.unitPrice * kept(line), locale),
    picture: line.picture,
  };
}
