import { matchRoute } from "poshak/internal/federation/match-route";
import type { Manifest } from "poshak/internal/federation/release";
import type { Remote } from "../screen/directory";

/**
 * A tab leaves an address that it does not know to the server, which redirects one that has moved.
 * Where a wider route would take it instead, it is listed as lying across the frame, which a tab
 * also leaves to the server. So redirects need no code in the browser.
 */
export function withMovedPaths(remotes: Remote[], manifests: Manifest[]): Remote[] {
  const moved = manifests.flatMap(({ links }) => Object.keys(links?.redirects ?? {}));
  return remotes.map((remote) => {
    const carved = moved.flatMap((path) => {
      const wider = matchRoute([remote], path)?.route;
      return wider ? { ...wider, path, frame: !wider.frame } : [];
    });
    return { ...remote, routes: [...remote.routes, ...carved] };
  });
}
