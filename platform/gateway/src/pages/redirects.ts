import { matchRoute } from "poshak/internal/federation/match-route";
import type { Manifest } from "poshak/internal/federation/release";
import { localePrefix, splitLocale } from "poshak/shared/contracts/locale";
import type { Served } from "../options";
import type { ReleaseSet } from "../release";

/** A pattern that a part answers: with a page, or by sending the visitor on. */
export interface Claim {
  path: string;
  page?: string;
  to?: string;
}

export interface Redirect extends Served {
  location: string;
}

export function claimsOf({ routes, links }: Manifest): Claim[] {
  const moved = Object.entries(links?.redirects ?? {}).map(([path, to]) => ({ path, to }));
  return [...routes, ...moved];
}

/** Where an address has moved to, with its language, parameters and query as they were sent. */
export function findRedirect({ releases }: ReleaseSet, url: string): Redirect | undefined {
  const manifests = releases.map(({ manifest }) => manifest);
  // Asked before the page cache, so the usual answer must cost next to nothing.
  const movers = manifests.filter(({ links }) => Object.keys(links?.redirects ?? {}).length > 0);
  return movers.length > 0 ? follow(manifests, claimsOf, url) : undefined;
}

/** The address that a redirect brings to this one. */
export function formerAddress({ releases }: ReleaseSet, url: string): string | undefined {
  const backwards = (manifest: Manifest): Claim[] =>
    claimsOf(manifest).flatMap(({ path, to }) => (to ? { path: to, to: path } : []));
  const manifests = releases.map(({ manifest }) => manifest);
  return follow(manifests, backwards, url)?.location;
}

function follow(
  manifests: Manifest[],
  claims: (manifest: Manifest) => Claim[],
  url: string,
): Redirect | undefined {
  const { pathname, search } = new URL(`http://shop${url}`);
  const { locale, path } = splitLocale(pathname);
  const parts = manifests.map((one) => ({ name: one.name, routes: claims(one) }));
  const match = matchRoute(parts, path);
  if (match?.route.to === undefined) return undefined;
  const moved = localePrefix(locale) + rewrite(path, match.route.path, match.route.to);
  return {
    part: match.part,
    route: match.route.path,
    location: moved.replace(/(?<=.)\/$/, "") + search,
  };
}

/** Segments are copied undecoded, so one that holds `%2F` stays one segment. */
function rewrite(path: string, from: string, to: string): string {
  const [values = [], names = []] = [path, from].map((one) => one.split("/").filter(Boolean));
  return to.replace(/:\w+|\*/g, (name) => {
    const index = names.indexOf(name);
    return values.slice(index, name === "*" ? undefined : index + 1).join("/");
  });
}
