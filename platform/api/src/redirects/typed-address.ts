import { REDIRECT_LIMITS, type RedirectInput } from "@poshak/admin-contracts/redirects";
import { TRACKING_PARAMETER } from "poshak/internal/federation/forwarding";
import { localePrefix } from "poshak/shared/contracts/locale";
import { fieldRefusal, type Refusal } from "../kernel/refusal";
import { type Address, keyOf, parseAddress, pathOf, searchOf } from "./address";
import { readOldAddress } from "./old-shops/read-old-address";

export interface NewRedirect {
  key: string;
  source: string;
  target: string;
}

type Field = keyof RedirectInput;

/** `shop.com.bd/sale` has a host, and `sale.html` has none. */
const BARE_HOST = /^([\w-]+\.)+(?!html?\b|php\b|aspx?\b)[a-z]{2,}(:\d+)?([/?#]|$)/i;
/** The server answers these itself, whatever follows. */
const NOT_PAGES = /^\/(api|admin|photos|releases)(\/|$)/;

/** The site that a typed address names, if it does. */
export function hostOf(typed: string): string | undefined {
  const whole = withScheme(typed);
  return URL.canParse(whole) ? new URL(whole).host.replace(/^www\./, "") : undefined;
}

/** A whole URL is a path of this shop if it is on one of `ownHosts`, or on that of `from`. */
export function readRedirect(typed: RedirectInput, ownHosts: (string | undefined)[]): NewRedirect {
  const from = localAddress(urlOf(typed.from, "from"));
  for (const name of [...from.query.keys()]) {
    if (TRACKING_PARAMETER.test(name)) from.query.delete(name);
  }
  const key = keyOf(from);
  if (from.segments.length === 0) throw refuse("from", "The home page cannot be redirected.");
  if (NOT_PAGES.test(key)) throw refuse("from", "The shop needs this address for itself.");
  if (key.length > REDIRECT_LIMITS.letters) throw refuse("from", "This address is too long.");
  if (from.segments.includes("*")) {
    throw refuse("from", "A redirect is for one address. It cannot have a * for many.");
  }

  const target = readTarget(typed.to, [...ownHosts, hostOf(typed.from)]);
  return { key, source: pathOf(from) + searchOf(from.query), target };
}

/** Whether a whole URL has the form of a product's or a category's in an old shop. */
export function asOldAddress(url: string): Address | undefined {
  const address = localAddress(new URL(url));
  return readOldAddress(address.segments) && address;
}

function readTarget(typed: string, ownHosts: (string | undefined)[]): string {
  const url = urlOf(typed, "to");
  const host = hostOf(typed);
  if (host && !ownHosts.includes(host) && !host.endsWith(".myshopify.com")) return url.href;
  return targetOf(localAddress(url));
}

export function targetOf(to: Address): string {
  const path = (localePrefix(to.locale) + pathOf(to)).replace(/(?<=.)\/$/, "");
  return path + searchOf(to.query) + to.hash;
}

function withScheme(typed: string): string {
  if (typed.startsWith("//")) return `https:${typed}`;
  return BARE_HOST.test(typed) ? `https://${typed}` : typed;
}

function urlOf(typed: string, field: Field): URL {
  const whole = withScheme(typed);
  const url = URL.canParse(whole, "http://shop") ? new URL(whole, "http://shop") : undefined;
  const isProse = /^[^/]*\s/.test(typed) || /^[#?]/.test(typed);
  if (url && /^https?:$/.test(url.protocol) && !url.username && !isProse) return url;
  throw refuse(
    field,
    "Enter a path such as /old-page, or a whole address that begins with https://.",
  );
}

function localAddress({ pathname, search, hash }: URL): Address {
  return parseAddress(pathname + search + hash);
}

function refuse(field: Field, message: string): Refusal {
  return fieldRefusal("invalid-address", field, message);
}
