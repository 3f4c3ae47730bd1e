import { isDeepStrictEqual } from "node:util";
import type { Manifest } from "poshak/internal/federation/release";
import type { Release, ReleaseSet } from "../release";

/** All that visitors can get. Each draws, for every part with a canary, that or the live release. */
export interface InService {
  live: ReleaseSet;
  canaries: Release[];
}

const nameOf = ({ manifest }: Release): string => manifest.name;

export function releasesIn({ live, canaries }: InService): Release[] {
  return [...live.releases, ...canaries];
}

export function manifestsIn(service: InService): Manifest[] {
  return releasesIn(service).map(({ manifest }) => manifest);
}

/** What a visitor gets who is in the canaries of these parts. */
export function mixOf({ live, canaries }: InService, parts: string[]): ReleaseSet {
  return live.with(canaries.filter((one) => parts.includes(nameOf(one))));
}

/** Any two releases that can meet do so in one of these sets. */
export function pairings({ live, canaries }: InService): ReleaseSet[] {
  const pairs = canaries.flatMap((one, index) =>
    canaries.slice(index).map((other) => live.with([one, other])),
  );
  return [live, ...pairs];
}

/**
 * Whether every visitor gets some release that passes the test. Parts are drawn apart, so that
 * takes one part which passes on both sides. `beside` narrows it to those who get that release.
 */
export function everyoneGets(
  service: InService,
  test: (manifest: Manifest) => boolean,
  beside?: Manifest,
): boolean {
  if (beside && test(beside)) return true;
  return service.live.releases.some(({ manifest }) => {
    const canary = service.canaries.find((one) => nameOf(one) === manifest.name);
    return manifest.name !== beside?.name && test(manifest) && (!canary || test(canary.manifest));
  });
}

/** The changed parts whose live release passed the test, and that some would now get without it. */
export function partsGivingUp(
  before: InService,
  after: InService,
  test: (manifest: Manifest) => boolean,
): string[] {
  const changed = changedParts(before, after);
  return before.live.releases
    .filter(({ manifest }) => changed.includes(manifest.name) && test(manifest))
    .map(nameOf)
    .filter((part) => !everyoneGets(after, (one) => one.name === part && test(one)));
}

/** The releases that have become live, or become a canary. */
export function arrivals(before: InService, after: InService): Release[] {
  const without = (releases: Release[], known: Release[]): Release[] =>
    releases.filter(({ key }) => !known.some((one) => one.key === key));
  return [
    ...without(after.live.releases, before.live.releases),
    ...without(after.canaries, before.canaries),
  ];
}

/** Those that have a new release, or leave the shop. */
export function changedParts(before: InService, after: InService): string[] {
  return [...arrivals(before, after), ...departures(before, after)].map(nameOf);
}

function departures(before: InService, after: InService): Release[] {
  return before.live.releases.filter((one) => !after.live.find(nameOf(one)));
}

/**
 * The mixes to try, as the parts whose canary is in each. Every release that is new, or has new
 * settings, runs once among the live releases and once among all the canaries.
 */
export function mixesToTry(before: InService, after: InService): string[][] {
  const regranted = releasesIn(after).filter(
    (one) => !isDeepStrictEqual(before.live.grantOf(one), after.live.grantOf(one)),
  );
  const all = after.canaries.map(nameOf);
  const mixes = [...arrivals(before, after), ...regranted].flatMap((one) =>
    after.canaries.includes(one)
      ? [[nameOf(one)], all]
      : [[], all.filter((part) => part !== nameOf(one))],
  );
  if (departures(before, after).length > 0) mixes.push([], all);
  return [...new Map(mixes.map((parts) => [parts.join(), parts])).values()];
}
