import type { Grant } from "poshak/internal/federation/grant";
import type { ServedRelease } from "poshak/internal/federation/render";
import { START_MODULE } from "../events/names";
import type { Remote } from "../screen/directory";
import type { Slots } from "../slots/place";

export function describeRemote(
  { manifest, baseUrl, grant }: ServedRelease,
  development: boolean,
): Remote {
  const { name, release, entry, modules, files } = manifest;
  const scripts = development ? [] : [entry, ...Object.values(modules).flat()];
  return {
    name,
    release,
    baseUrl,
    entry,
    routes: manifest.routes.map(({ path, page, cache, frame, next, nests, ...route }) => ({
      path,
      page,
      cache,
      frame,
      private: route.private,
      next,
      nests,
    })),
    modules,
    integrity: Object.fromEntries(scripts.map((file) => [file, files[file]?.integrity ?? ""])),
    ...(grant && forBrowser(grant)),
    standard: manifest.standard,
  };
}

/** The other kinds of origin matter only to the Content-Security-Policy. */
function forBrowser({ settings, origins: all }: Grant): Pick<Remote, "grant"> {
  const origins = all.filter(({ kind }) => kind === "connect");
  return Object.keys(settings).length + origins.length > 0 ? { grant: { settings, origins } } : {};
}

/**
 * A document knows only the routes on its own side of the frame. So shoppers are sent nothing of
 * the back office, and crossing over loads a new document.
 */
export function remotesWithin(remotes: Remote[], frame: boolean, slots: Slots): Remote[] {
  const fillers = Object.values(slots).flat();
  return remotes
    .map((remote) => ({
      ...remote,
      routes: remote.routes.filter((route) => route.frame === frame),
    }))
    .filter(
      ({ name, routes, modules }) =>
        routes.length > 0 ||
        fillers.some((filler) => filler?.part === name) ||
        (frame && START_MODULE in modules),
    );
}
