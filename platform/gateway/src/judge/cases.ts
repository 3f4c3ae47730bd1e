import type { ReleaseId, ReleaseSet } from "../release";
import { fallBack } from "../table/changes";
import type { Lineup } from "../table/lineup";
import type { LiveReleases } from "../table/live-releases";
import type { Canary, LivePart } from "../table/table";

export const PROBATION_MS = 30 * 60_000;

/** A release that is being judged: a canary, or one in its first half hour. */
export interface Case extends ReleaseId {
  /** What happened before this is no evidence. */
  since: number;
  canary: Canary | undefined;
  /** The live releases with this one, and with no other canary. */
  set: ReleaseSet;
  /** What its visitors would get if it were ended. It lacks the part if that is new. */
  otherSet: ReleaseSet;
}

export async function casesOf(
  releases: LiveReleases,
  lineup: Lineup,
  now: number,
): Promise<Case[]> {
  const { table, live } = lineup;
  const ofCanaries = table.canaries.map((canary): Case => {
    const { part, release, since } = canary;
    return { part, release, since, canary, set: lineup.withCanaries([part]), otherSet: live };
  });
  const ofDeploy = async ({ part, release, probation }: LivePart): Promise<Case[]> => {
    if (!probation || now >= probation.since + PROBATION_MS) return [];
    const before = await releases.lineupOf(fallBack(table, part).table, live.settings);
    const { since } = probation;
    return [{ part, release, since, canary: undefined, set: live, otherSet: before.live }];
  };
  return [...ofCanaries, ...(await Promise.all(table.parts.map(ofDeploy))).flat()];
}

export function hasLapsed({ canary, since }: Case, now: number): boolean {
  return !canary && now >= since + PROBATION_MS;
}

/** The release that the case's is compared with. */
export function rivalOf({ part, otherSet }: Case): ReleaseId | undefined {
  const rival = otherSet.find(part);
  return rival && { part, release: rival.manifest.release };
}
