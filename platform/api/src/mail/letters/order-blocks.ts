import type { Locale } from "poshak/shared/contracts/locale";
import { toCollect } from "poshak/shared/contracts/order-balance";
import { banglaTerm } from "poshak/shared/text/bangla-terms";
import { formatMoneyExact } from "poshak/shared/text/money";
import { localDigits } from "poshak/shared/text/number";
import { orderNumber } from "../../orders/order-ids";
import { awaitsPayment } from "../../orders/order-rules";
import type { Order, OrderLine } from "../../orders/tables";
import { type Block, filled, type Item } from "../letter";

/** An order with all that a letter says about it. */
export interface FullOrder extends Order {
  lines: OrderLine[];
  city: { name: string; nameBn: string } | undefined;
}

const en = {
  track: "Track your order",
  trackingId: "Tracking ID",
  orderNumber: "Order number",
  payment: "Payment",
  methods: { cod: "Cash on delivery", stripe: "Card", sslcommerz: "SSLCommerz" },
  deliverTo: "Deliver to",
  subtotal: "Sub Total",
  discount: "Discount",
  delivery: "Delivery Charge",
  total: "Total",
  paid: "Paid",
  toCollect: "To pay on delivery",
};

const bn: typeof en = {
  track: "অর্ডার ট্র্যাক করুন",
  trackingId: "ট্র্যাকিং আইডি",
  orderNumber: "অর্ডার নম্বর",
  payment: "পেমেন্ট",
  methods: { cod: "ক্যাশ অন ডেলিভারি", stripe: "কার্ড", sslcommerz: "SSLCommerz" },
  deliverTo: "ডেলিভারির ঠিকানা",
  subtotal: "পণ্যের দাম",
  discount: "ছাড়",
  delivery: "ডেলিভারি চার্জ",
  total: "মোট",
  paid: "পরিশোধিত",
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
    [t.payment, t.methods[order.paymentMethod]],
    [t.deliverTo, [order.name, order.phone, place].filter(Boolean).join("\n")],
  ]);
  return { kind: "facts", rows };
}

/** Every amount is the stored one: nothing is worked out again for a mail. */
export function receipt(order: FullOrder): Block {
  const t = WORDS[order.locale];
  const money = (amount: number): string => formatMoneyExact(amount, order.locale);
  const discount = order.couponCode ? `${t.discount} (${order.couponCode})` : t.discount;
  const cash = awaitsPayment(order) ? 0 : toCollect(order);
  return {
    kind: "receipt",
    items: order.lines.map((line) => itemOf(line, order.locale)),
    charges: filled([
      [t.subtotal, money(order.subtotal)],
      [discount, order.discount > 0 && money(-order.discount)],
      [t.delivery, money(order.deliveryCharge)],
    ]),
    total: [t.total, money(order.total)],
    balance: filled([
      [t.paid, order.paid > 0 && money(order.paid)],
      [t.toCollect, cash > 0 && money(cash)],
    ]),
  };
}

function itemOf(line: OrderLine, locale: Locale): Item {
  const variant = [line.colour, line.size].map((term) =>
    locale === "bn" ? banglaTerm(term) : term,
  );
  return {
    name: (locale === "bn" && line.nameBn) || line.name,
    detail: `${variant.join(", ")} × ${localDigits(line.quantity, locale)}`,
    amount: formatMoneyExact(line.unitPrice * line.quantity, locale),
    picture: line.picture,
  };
}
