import type { Locale } from "../contracts/locale";
import { POISHA_PER_TAKA, type Poisha, toTaka } from "../contracts/money";
import { formatNumber } from "./number";

const CURRENCY: Record<Locale, string> = { en: "Tk ", bn: "৳" };

/** A price: `Tk 1,280`, with decimals only when it has poisha. */
export function formatMoney(amount: Poisha, locale: Locale): string {
  return format(amount, locale, amount % POISHA_PER_TAKA === 0 ? 0 : 2);
}

/** A total: `Tk 1,280.00`. */
export function formatMoneyExact(amount: Poisha, locale: Locale): string {
  return format(amount, locale, 2);
}

function format(amount: Poisha, locale: Locale, decimals: number): string {
  const sign = amount < 0 ? "−" : "";
  return sign + CURRENCY[locale] + formatNumber(toTaka(Math.abs(amount)), locale, decimals);
}
