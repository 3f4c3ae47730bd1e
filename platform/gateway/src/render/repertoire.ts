import type { Grant } from "poshak/internal/federation/grant";
import type { Release, ReleaseSet } from "../release";
import type { Lineup } from "../table/lineup";

/** `spare` is for trials, previews and hearings. Nothing that goes wrong on one side pauses another. */
export type Side = "live" | "canary" | "spare";

/** What one crew of workers holds. Each render names the releases among them that it uses. */
export interface Repertoire {
  key: string;
  releases: Release[];
  grantOf(release: Release): Grant;
}

/** What shoppers get now. */
export interface InService {
  /** With any development builds. */
  live: ReleaseSet;
  lineup: Lineup;
}

/** Every mix of canaries shares one repertoire, so that workers do not multiply with canaries. */
export function repertoireOf(set: ReleaseSet, lineup: Lineup): Repertoire {
  const drawn = lineup.canaries.filter(({ key, manifest }) => set.find(manifest.name)?.key === key);
  const mix = lineup.withCanaries(drawn.map(({ manifest }) => manifest.name));
  return drawn.length > 0 && mix.key === set.key ? ofCanaries(lineup) : alone(set, set.key);
}

/** For a render that may stop its worker, and so must share it with no visitor. */
export function apartFor(set: ReleaseSet): Repertoire {
  return alone(set, `apart ${set.key}`);
}

export function ofCanaries(lineup: Lineup): Repertoire {
  const { canaries } = lineup;
  const [live, all] = lineup.sets;
  return {
    key: `canaries ${all.key} beside ${live.key}`,
    releases: [...live.releases, ...canaries],
    grantOf: (release) => live.grantOf(release),
  };
}

function alone(set: ReleaseSet, key: string): Repertoire {
  return { key, releases: set.releases, grantOf: (release) => set.grantOf(release) };
}
