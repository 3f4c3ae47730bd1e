export const LOCALES = ["en", "bn"] as const;
export type Locale = (typeof LOCALES)[number];

/** English has no prefix; every other language lives under its own. */
export function localePrefix(locale: Locale): string {
  return locale === "en" ? "" : `/${locale}`;
}

/** Splits `/bn/cart` into its language and the path that routes are matched against. */
export function splitLocale(pathname: string): { locale: Locale; path: string } {
  const locale = LOCALES.find((known) => `${pathname}/`.startsWith(`/${known}/`)) ?? "en";
  return { locale, path: pathname.slice(localePrefix(locale).length) || "/" };
}
