import { findRedirect } from "../pages/redirects";
import type { Release } from "../release";
import { type InService, releasesIn } from "./mixes";
import { sampleOf } from "./route-patterns";

const MAX_HOPS = 5;

/** Redirects must come to a page, whichever canaries a visitor has drawn. */
export function redirectFaults(service: InService): string[] {
  const movers = releasesIn(service).filter((one) => movedBy(one).length > 0);

  /** `drawn` are the releases that the visitor must have, to have come this way. */
  function endlessTrail(trail: string[], drawn: Release[]): string[] | undefined {
    if (trail.length > MAX_HOPS + 1) return trail;
    for (const mover of movers) {
      const { name } = mover.manifest;
      if (drawn.some((one) => one !== mover && one.manifest.name === name)) continue;
      const next = findRedirect(service.live.with([...drawn, mover]), trail.at(-1) ?? "");
      const found =
        next?.part === name && endlessTrail([...trail, next.location], [...drawn, mover]);
      if (found) return found;
    }
    return undefined;
  }

  return movers.flatMap((mover) =>
    movedBy(mover).flatMap((from) => {
      const trail = endlessTrail([sampleOf(from)], [mover]);
      if (!trail) return [];
      return `${mover.manifest.name}'s redirect from ${from} reaches no page in ${MAX_HOPS} steps: ${[...new Set(trail)].join(" to ")}. Point it straight at a page.`;
    }),
  );
}

function movedBy({ manifest }: Release): string[] {
  return Object.keys(manifest.links?.redirects ?? {});
}
