import {
  amountDue,
  deliveryToBeAdded,
  uncheckedAmount,
} from "@poshak/admin-contracts/order-balance";
import type { SmsPlaceholder } from "@poshak/admin-contracts/sms-texts";
import { SMS_WORDS } from "@poshak/admin-contracts/sms-words";
import type { Locale } from "poshak/shared/contracts/locale";
import type { Poisha } from "poshak/shared/contracts/money";
import { formatMoney } from "poshak/shared/text/money";
import type { Order } from "../../orders/tables";

const TITLE = /^(md|mst|most|mr|mrs|ms|dr|sk|মো|মোঃ|মোছাঃ|মোসাঃ|ডাঃ)[.:]?$/i;
/** Any letter but a plain one would make an English text cost two or three times as much. */
const ONE_NAME: Record<Locale, RegExp> = {
  en: /^[a-z]{2,15}$/i,
  bn: /^(?:[a-z]|(?![০-৯])\p{Script=Bengali}){2,15}$/iu,
};

/** The only text of a shopper's that is ever sent: one short word, which can hold no link or number. */
export function firstName(typed: string, locale: Locale): string {
  const word = typed.split(/\s+/).find((one) => !TITLE.test(one)) ?? "";
  return ONE_NAME[locale].test(word) ? word : SMS_WORDS[locale].customer;
}

/** `toCollect` is what the courier has been told to ask for, once a parcel has shipped. */
export function orderValues(
  order: Order,
  toCollect?: Poisha,
): Record<Exclude<SmsPlaceholder<"placed">, "shop">, string> {
  return {
    name: firstName(order.name, order.locale),
    order: order.trackingId,
    payment: paymentOf(order, toCollect),
    link: `/order-tracking?trackingId=${order.trackingId}`,
  };
}

function paymentOf(order: Order, toCollect: Poisha | undefined): string {
  const t = SMS_WORDS[order.locale];
  const sent = toCollect === undefined ? uncheckedAmount(order) : 0;
  if (sent > 0) return t.checking(formatMoney(sent, order.locale));
  const due = toCollect ?? amountDue(order);
  const amount = formatMoney(due, order.locale);
  if (deliveryToBeAdded(order)) return due > 0 ? t.payPlusDelivery(amount) : t.payDelivery;
  return due > 0 ? t.pay(amount) : t.payNothing;
}
