import type { ServedRelease } from "poshak/shared/contracts/render";
import type { Remote } from "../screen/directory";

export function describeRemote({ manifest, baseUrl }: ServedRelease, development: boolean): Remote {
  const { name, release, entry, slots, modules, files } = manifest;
  const scripts = development ? [] : [entry, ...Object.values(modules).flat()];
  return {
    name,
    release,
    baseUrl,
    entry,
    routes: manifest.routes.map(({ path, page, cache, frame, next }) => ({
      path,
      page,
      cache,
      frame,
      next,
    })),
    slots,
    modules,
    integrity: Object.fromEntries(scripts.map((file) => [file, files[file]?.integrity ?? ""])),
  };
}

/**
 * A document knows only the routes on its own side of the frame. So shoppers are sent nothing of
 * the back office, and crossing over loads a new document.
 */
export function remotesWithin(remotes: Remote[], frame: boolean): Remote[] {
  return remotes
    .map((remote) => ({
      ...remote,
      routes: remote.routes.filter((route) => route.frame === frame),
      slots: frame ? remote.slots : [],
    }))
    .filter(({ routes, slots }) => routes.length + slots.length > 0);
}
