import type { Locale } from "../contracts/locale";

// Written out rather than left to Intl, whose output differs between a server and an old phone.
const BANGLA_DIGITS = "০১২৩৪৫৬৭৮৯";
const GROUPS: Record<Locale, RegExp> = {
  en: /\B(?=(\d{3})+$)/g,
  bn: /\B(?=(\d{2})*\d{3}$)/g,
};

/** Writes the digits of any text in the language's own script. */
export function localDigits(text: string | number, locale: Locale): string {
  if (locale === "en") return String(text);
  return String(text).replace(/\d/g, (digit) => BANGLA_DIGITS.charAt(Number(digit)));
}

/** `123,456` in English; in Bangla, grouped by lakh and crore: `১,২৩,৪৫৬`. */
export function formatNumber(value: number, locale: Locale, decimals = 0): string {
  const [whole = "", fraction] = value.toFixed(decimals).split(".");
  const grouped = whole.replace(GROUPS[locale], ",");
  return localDigits(fraction ? `${grouped}.${fraction}` : grouped, locale);
}
