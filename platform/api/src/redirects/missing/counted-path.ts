import { parseAddress, pathKeyOf, pathOf } from "../address";
import { readOldAddress } from "../old-shops/read-old-address";

const LONGEST = 200;
const DEEPEST = 6;

/** What scanners try, and the files that browsers and old pages ask for. */
const NOISE = [
  /\.(?!html?$)[a-z][a-z0-9]{0,9}~?(\/|$)/,
  /\/[._]|[<>"`{}$;=|\ufffd]|%/,
  /\/(wp-[a-z]+|wordpress|wp|cgi-bin|phpmyadmin|pma|actuator|vendor|node_modules|cdn|cdn-cgi)(\/|$)/,
  /^\/(admin|administrator|api|graphql|console|config|server-status|owa|feed|login)(\/|$)/,
  /^\/(backup|old|new|test|debug|telescope|solr|boaform|hnap1|autodiscover|wpm@?)$/,
];

/** Addresses that may name an order or a person, in this shop or an old one. */
const PRIVATE = [
  /\/(checkouts?|orders?|order-[a-z]+|view-order|invoices?|payment|review|newsletter)\//,
  /\/(cart|account|my-account|discount|gift_cards|password|unsubscribe|track[a-z-]*)\//,
  /@|\d{9}|[0-9a-f]{12}|[0-9a-z]{28}/,
  /\/(?=[^/]*\d)[0-9a-hjkmnp-tv-z]{4}(-[0-9a-hjkmnp-tv-z]{4}){2}(\/|$)/,
];
/** A long run of capitals, small letters and digits. */
const TOKEN = /\/(?=[^/]*[a-z][A-Z])(?=[^/]*\d)[\w-]{16,}/;

/** The path under which a 404 is counted, or nothing if it is no business of the owner's. */
export function countedPath(url: string): string | undefined {
  const address = parseAddress(url);
  const [path, key] = [pathOf(address), pathKeyOf(address)];
  if (key === "/" || key.length > LONGEST || address.segments.length > DEEPEST) return undefined;
  if (TOKEN.test(path) || [...NOISE, ...PRIVATE].some((rule) => rule.test(key))) return undefined;
  // The case of a SKU matters.
  const mayHaveSku = address.segments.length === 2 && !readOldAddress(key.split("/").slice(1));
  return mayHaveSku ? path : key;
}
