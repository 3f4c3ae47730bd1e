import { localePrefix } from "poshak/shared/contracts/locale";
import type { BusEvents } from "poshak/shared/runtime/bus";

/** By these the services know which advert brought a shopper. No other parameter is passed on. */
const CAMPAIGN =
  /^(utm_(id|source|medium|campaign|term|content)|fbclid|gclid|gbraid|wbraid|gad_source|srsltid)$/;

/** All that the tags learn of where the shopper is. */
export interface Address {
  path: string;
  /** With its `?`, or empty. */
  query: string;
  title: string;
}

/** Any page that is not known to be public goes by its route's pattern, whichever team wrote it. */
export function addressOf(view: BusEvents["page-viewed"]): Address {
  const path = view.isPublic ? view.path : (view.route ?? "/not-found");
  const prefix = localePrefix(view.locale);
  const kept = [...new URLSearchParams(view.search)].filter(([name]) => CAMPAIGN.test(name));
  return {
    path: prefix && path === "/" ? prefix : prefix + path,
    query: kept.length > 0 ? `?${new URLSearchParams(kept)}` : "",
    title: view.isPublic ? view.title : path,
  };
}

/** Only another site's origin. One of the shop's own addresses could be a private page's. */
export function referrerOf(referrer: string, ownOrigin: string): string {
  const [origin = ownOrigin] = /^[a-z-]+:\/\/[^/?#]+/.exec(referrer) ?? [];
  return origin === ownOrigin ? "" : `${origin}/`;
}
