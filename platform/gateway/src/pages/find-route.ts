import { matchRoute } from "poshak/internal/federation/match-route";
import { SHELL } from "poshak/internal/federation/release";
import { splitLocale } from "poshak/shared/contracts/locale";
import type { Served } from "../options";
import type { ReleaseSet } from "../release";

/** The part and the pattern that an address belongs to. The shell answers for all others. */
export function findRoute({ releases }: ReleaseSet, url: string): Served {
  const { path } = splitLocale(new URL(`http://shop${url}`).pathname);
  const match = matchRoute(
    releases.map(({ manifest }) => manifest),
    path,
  );
  return match ? { part: match.part, route: match.route.path } : { part: SHELL };
}

/** Such as the checkout's and the back office's pages. */
export function isPrivateRoute(set: ReleaseSet, { part, route }: Served): boolean {
  return set.find(part)?.manifest.routes.some((one) => one.path === route && one.private) ?? false;
}
