import type { Locale } from "poshak/shared/contracts/locale";
import { formatMoney } from "poshak/shared/text/money";
import { formatNumber } from "poshak/shared/text/number";
import { Refusal } from "../kernel/refusal";
import type { ApiSettings } from "../kernel/settings";
import type { Database } from "../kernel/tables";
import type { CashExcess } from "../orders/cash-excess";
import { readSetting } from "../shop/read-settings";
import { PROVIDERS } from "./providers";

// In the shopper's language, since a checkout shows the message of a code that it does not know.
const en = {
  pieces: (most: string): string => `Cash on delivery is limited to ${most} of one size.`,
  total: (most: string): string => `Cash on delivery is limited to orders of up to ${most}.`,
  unpaid: "We cannot hold this order while earlier ones are unpaid.",
  payOnline: "You can pay online instead.",
  call: (phone: string): string => `To order by phone, call ${phone}.`,
  orderLess: "Please make your order smaller.",
};

const bn: typeof en = {
  pieces: (most) => `ক্যাশ অন ডেলিভারিতে এক সাইজের সর্বোচ্চ ${most}টি নেওয়া যায়।`,
  total: (most) => `ক্যাশ অন ডেলিভারিতে সর্বোচ্চ ${most} পর্যন্ত অর্ডার করা যায়।`,
  unpaid: "আগের অর্ডারের পেমেন্ট বাকি থাকায় এই অর্ডারটি এখন নেওয়া যাচ্ছে না।",
  payOnline: "চাইলে অনলাইনে পেমেন্ট করতে পারেন।",
  call: (phone) => `ফোনে অর্ডার করতে কল করুন: ${phone}।`,
  orderLess: "অনুগ্রহ করে অর্ডারটি ছোট করুন।",
};

const WORDS: Record<Locale, typeof en> = { en, bn };

/** Offers the ways that this shop has. `lineSizeIds` is the size of each line of the request. */
export async function tooLargeForCash(
  db: Database,
  settings: ApiSettings,
  excess: CashExcess,
  { locale, lineSizeIds = [] }: { locale: Locale; lineSizeIds?: number[] },
): Promise<Refusal> {
  const t = WORDS[locale];
  const ways = await offerCall(db, locale);
  if (PROVIDERS.some((provider) => provider.isOn(settings))) ways.unshift(t.payOnline);
  const offer = ways.join(" ") || t.orderLess;
  if ("total" in excess) {
    return new Refusal("cash-limit", `${t.total(formatMoney(excess.total, locale))} ${offer}`);
  }
  const message = t.pieces(formatNumber(excess.pieces, locale));
  const problems = lineSizeIds.flatMap((sizeId, line) =>
    excess.sizeIds.includes(sizeId) ? { line, message } : [],
  );
  return new Refusal("cash-limit", `${message} ${offer}`, { problems });
}

export async function tooManyUnpaid(db: Database, locale: Locale): Promise<Refusal> {
  const sentences = [WORDS[locale].unpaid, ...(await offerCall(db, locale))];
  return new Refusal("too-many-unpaid-orders", sentences.join(" "));
}

async function offerCall(db: Database, locale: Locale): Promise<string[]> {
  const { phone } = await readSetting(db, "contacts");
  return phone ? [WORDS[locale].call(phone)] : [];
}
