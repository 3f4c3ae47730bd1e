import { unescape as decode } from "node:querystring";
import { type Locale, splitLocale } from "poshak/shared/contracts/locale";

/** An address of the shop, however it was spelled. */
export interface Address {
  locale: Locale;
  /** Decoded, but for the characters that would end a segment. */
  segments: string[];
  query: URLSearchParams;
  hash: string;
}

/** `url` begins with a slash. */
export function parseAddress(url: string): Address {
  const { pathname, searchParams, hash } = new URL(`http://shop${url}`);
  const { locale, path } = splitLocale(pathname.replace(/^\/+\w\w(?=\/|$)/, lowerCase));
  const segments = path.split("/").filter(Boolean).map(readable);
  return { locale, segments, query: searchParams, hash };
}

export function pathOf({ segments }: Pick<Address, "segments">): string {
  return `/${segments.join("/")}`;
}

/** Percent-encoded, and without its language. */
export function hrefOf(address: Address): string {
  const { pathname } = new URL(`http://shop${pathOf(address)}`);
  return pathname + searchOf(address.query) + address.hash;
}

export function searchOf(query: URLSearchParams): string {
  return String(query) ? `?${query}` : "";
}

/** The same for every spelling: in any case, with any slashes, and with its query in any order. */
export function keyOf(address: Address): string {
  const query = new URLSearchParams(address.query);
  query.sort();
  return lowerCase(pathOf(address) + searchOf(query));
}

export function pathKeyOf(address: Address): string {
  return lowerCase(pathOf(address));
}

export function isLocal(target: string): boolean {
  return target.startsWith("/");
}

function lowerCase(text: string): string {
  return text.toLowerCase().normalize("NFC");
}

function readable(segment: string): string {
  return decode(segment).replace(/[%/\\?#\p{Cc}]/gu, encodeURIComponent);
}
