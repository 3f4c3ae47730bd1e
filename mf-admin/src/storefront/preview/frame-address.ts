import { FRAMED_VIEW } from "poshak/internal/federation/release-path";
import { type Locale, localePrefix, splitLocale } from "poshak/shared/contracts/locale";

/** Stands for the shop while an address is taken apart. */
const BASE = "http://shop";

/** The shop's page at an address, without the frame's parameter. Anything else gives the home page. */
export function shopPage(address: string): string {
  let url: URL;
  try {
    url = new URL(address, BASE);
  } catch {
    return "/";
  }
  if (url.origin !== BASE && url.origin !== globalThis.location?.origin) return "/";
  if (/^\/(\/|admin(\/|$))/.test(splitLocale(url.pathname).path)) return "/";
  if (url.searchParams.has(FRAMED_VIEW)) url.searchParams.delete(FRAMED_VIEW);
  return url.pathname + url.search + url.hash;
}

/** The address at which the frame is given that view of a page. */
export function framedAddress(page: string, view: string): string {
  const url = new URL(shopPage(page), BASE);
  url.searchParams.set(FRAMED_VIEW, view);
  return url.pathname + url.search + url.hash;
}

export function localeOf(page: string): Locale {
  return splitLocale(new URL(page, BASE).pathname).locale;
}

export function inLocale(page: string, locale: Locale): string {
  const { pathname, search, hash } = new URL(page, BASE);
  const { path } = splitLocale(pathname);
  return (localePrefix(locale) + (path === "/" ? "" : path) || "/") + search + hash;
}
