import { amountDue, refundDue } from "@poshak/admin-contracts/order-balance";
import type { Locale } from "poshak/shared/contracts/locale";
import type { Poisha } from "poshak/shared/contracts/money";
import { formatMoneyExact } from "poshak/shared/text/money";
import { privatePath } from "../../orders/private-link";
import type { Order, OrderLine } from "../../orders/tables";
import { type Block, filled, type Letter, type Row } from "../../outbox/letter";
import { itemOf } from "./order-blocks";

const en = {
  accepted: "We have accepted your exchange",
  willSend: (name: string): string =>
    `Dear ${name}, we will send you these instead, and write again when they are on their way.`,
  due: "To pay on delivery",
  refund: "We owe you",
  declined: "We cannot make this exchange",
  because: (name: string): string =>
    `Dear ${name}, we are sorry that we cannot make the exchange you asked for. This is why:`,
  see: "See your order",
};

const bn: typeof en = {
  accepted: "আপনার বদলের অনুরোধ আমরা গ্রহণ করেছি",
  willSend: (name) => `প্রিয় ${name}, বদলে এগুলো পাঠাব। পার্সেল রওনা হলে আবার জানাব।`,
  due: "ডেলিভারির সময় দিতে হবে",
  refund: "আপনি ফেরত পাবেন",
  declined: "এই বদলটি আমরা করতে পারছি না",
  because: (name) => `প্রিয় ${name}, দুঃখিত, আপনার চাওয়া বদলটি আমরা করতে পারছি না। কারণ:`,
  see: "আপনার অর্ডার দেখুন",
};

const WORDS: Record<Locale, typeof en> = { en, bn };

/** It lists what staff packed, which may not be what was asked for. */
export function exchangeAccepted(order: Order, sent: OrderLine[]): Letter {
  const { locale } = order;
  const t = WORDS[locale];
  const money = (amount: Poisha): string | false => amount > 0 && formatMoneyExact(amount, locale);
  const items = sent.map((line) => itemOf(line, locale)).map((one): Row => [one.name, one.detail]);
  const balance = filled([
    [t.due, money(amountDue(order))],
    [t.refund, money(refundDue(order))],
  ]);
  return answer(order, t.accepted, [
    { kind: "paragraph", text: t.willSend(order.name) },
    { kind: "facts", rows: [...items, ...balance] },
  ]);
}

export function exchangeDeclined(order: Order, reason: string): Letter {
  const t = WORDS[order.locale];
  return answer(order, t.declined, [
    { kind: "paragraph", text: t.because(order.name) },
    { kind: "quote", text: reason },
  ]);
}

function answer(order: Order, heading: string, blocks: Block[]): Letter {
  const { locale, trackingId } = order;
  const button: Block = { kind: "button", label: WORDS[locale].see, path: privatePath(order) };
  return { locale, subject: `${heading} (${trackingId})`, heading, blocks: [...blocks, button] };
}
