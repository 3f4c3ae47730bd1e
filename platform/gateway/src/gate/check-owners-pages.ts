import type { Manifest } from "poshak/internal/federation/release";
import type { OwnersPage } from "../options";
import { claimsOf } from "../pages/redirects";
import { arrivals, type InService, manifestsIn } from "./mixes";
import { covers } from "./route-patterns";

/** Only a warning, since the owner's data must not be able to hold up a team's release. */
export function ownersPageWarnings(
  before: InService,
  after: InService,
  pages: OwnersPage[],
): string[] {
  const takes = (manifest: Manifest, path: string): boolean =>
    claimsOf(manifest).some((claim) => covers(claim.path, path));
  return pages
    .filter(({ path }) => !manifestsIn(before).some((manifest) => takes(manifest, path)))
    .flatMap(({ path, outcome }) =>
      arrivals(before, after)
        .filter(({ manifest }) => takes(manifest, path))
        .map(({ manifest }) => `${manifest.name} takes ${path}, so ${outcome}.`),
    );
}
