import { matchRoute } from "poshak/internal/federation/match-route";
import type { Route } from "poshak/internal/federation/release";
import type { ServedRelease } from "poshak/internal/federation/render";

const headOf = ({ path }: Route): string => path.split("/")[1] ?? "";

/**
 * Outside the frame, a document knows only the pages whose paths begin as its own does. So a
 * remote's frameless campaign page brings neither its code nor its origins into the back office.
 */
export function withoutOtherSites(releases: ServedRelease[], path: string): ServedRelease[] {
  const here = matchRoute(
    releases.map(({ manifest }) => manifest),
    path,
  )?.route;
  // A pattern that takes any first segment would swallow links to the pages left out.
  if (!here || here.frame || /^[:*]/.test(headOf(here))) return releases;
  return releases.map(({ manifest, ...release }) => {
    const routes = manifest.routes.filter((one) => one.frame || headOf(one) === headOf(here));
    return { ...release, manifest: { ...manifest, routes } };
  });
}
