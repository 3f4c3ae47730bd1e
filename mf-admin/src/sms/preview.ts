import { fillSms } from "@poshak/admin-contracts/sms-texts";
import { SMS_WORDS } from "@poshak/admin-contracts/sms-words";
import { type Locale, localePrefix } from "poshak/shared/contracts/locale";
import { toPoisha } from "poshak/shared/contracts/money";
import { formatMoney } from "poshak/shared/text/money";
import { count, GSM_7BIT_EXT_REGEXP } from "sms-length";
import { counted } from "../kit/counted";

const ORDER = "7K3M-9QXD-2HFA";
const SAMPLES = {
  en: { name: "Nusrat", product: "Cotton Panjabi" },
  bn: { name: "নুসরাত", product: "সুতি পাঞ্জাবি" },
};

export interface Sender {
  shop: string;
  origin: string;
}

/** A text as a shopper would get it, with values of the usual length. */
export function sampleOf(text: string, topic: string, locale: Locale, sender: Sender): string {
  const path =
    topic === "back-in-stock" ? "/cotton-panjabi/PNJ-1024" : `/order-tracking?trackingId=${ORDER}`;
  return fillSms(text, {
    ...SAMPLES[locale],
    shop: sender.shop,
    order: ORDER,
    payment: SMS_WORDS[locale].pay(formatMoney(toPoisha(1280), locale)),
    link: sender.origin + localePrefix(locale) + path,
    courier: "City Courier",
    size: "XL",
    code: "482913",
  });
}

/** What a text costs, and which sign made it dear if that may have been a slip. */
export function costOf(text: string): string {
  const { messages, length, characterPerMessage } = count(text);
  const cost = `${counted(messages, "paid part")} · ${length} of ${messages * characterPerMessage} characters`;
  const dear = [...text].filter((sign) => !GSM_7BIT_EXT_REGEXP.test(sign));
  if (dear.length === 0 || /\p{Script=Bengali}{2}/u.test(text)) return cost;
  return `${cost}. The sign ${dear[0]} cuts a part from 160 characters to 70.`;
}
