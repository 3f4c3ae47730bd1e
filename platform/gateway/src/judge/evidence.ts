import type { Fact, Witness } from "./witnesses";

/** In standard deviations: how sure it must be that a share is above its bar. */
const CONFIDENCE = 2;
const LEAST_CRASHES = 3;

interface Measure {
  /** How a reason begins. */
  verb: string;
  leastVisitors: number;
  /** A share of visitors that is put down to chance, whatever the other release's is. */
  tolerated: number;
  /** The visitors of whom the share is taken have one of these. */
  among: Fact[];
  failure: Fact;
  /** The other release's failures are never tried on this one, so they are taken as they came. */
  otherFailure: Fact;
}

const IN_BROWSER = {
  verb: "failed in the browser",
  leastVisitors: 5,
  // Scripts fail to arrive on poor networks, through no fault of their release.
  tolerated: 0.1,
  failure: "reportedAt",
  otherFailure: "reportedAt",
} as const;

const MEASURES: Measure[] = [
  {
    verb: "failed on the server",
    leastVisitors: 3,
    tolerated: 0.01,
    among: ["ranAt", "failedAt"],
    failure: "failedAt",
    otherFailure: "threwAt",
  },
  // Those who fetched its scripts: no robots, and also those who came to it by a link.
  { ...IN_BROWSER, among: ["loadedAt"] },
  // A cache in front of the shop hides who fetched the scripts.
  { ...IN_BROWSER, among: ["ranAt"] },
  // And a start runs in every browser, but never on the server.
  { ...IN_BROWSER, among: ["servedAt"] },
];

export interface Assessment {
  /** Why the release must end, to follow its name. */
  charge: string | undefined;
  /** It does worse than the other release, though perhaps by chance. */
  doubtful: boolean;
  /** Those for whom its code ran, on the server or in their browser. */
  visitors: number;
}

/** Compares what visitors have seen of a release since `since` with all that is kept of the other. */
export function assess(own: Witness[], others: Witness[], since: number): Assessment {
  const findings = MEASURES.map((measure) => {
    const { among, failure, otherFailure } = measure;
    const { all, failing } = split(own, among, failure, since);
    const otherAmong = among.map((fact) => (fact === failure ? otherFailure : fact));
    // What has only lately befallen both releases would be lost in the other's longer record.
    const ever = split(others, otherAmong, otherFailure, 0);
    const lately = split(others, otherAmong, otherFailure, since);
    const other = shareOf(lately) > shareOf(ever) ? lately : ever;
    const otherShare = shareOf(other);
    // About twice the other's share while that is small, and never beyond everyone.
    const bar = Math.max(1 - (1 - otherShare) ** 2, measure.tolerated);
    const isClear =
      failing.length >= measure.leastVisitors && leastShare(failing.length, all.length) > bar;
    const against = other.all.length > 0 ? `, against ${countOf(other)} for the other release` : "";
    const charge = `${measure.verb} for ${countOf({ all, failing })} visitors${against}`;
    return {
      charge: isClear ? `${charge}: ${commonestMessage(failing)}` : undefined,
      doubtful: failing.length > bar * all.length,
    };
  });
  // A crash holds up other visitors too, so no share of them is tolerated.
  const crashes = split(own, ["crashedAt"], "crashedAt", since).failing;
  const crashCharge = `stopped the render worker for ${crashes.length} visitors`;
  return {
    charge:
      crashes.length >= LEAST_CRASHES
        ? `${crashCharge}: ${commonestMessage(crashes)}`
        : findings.find(({ charge }) => charge)?.charge,
    doubtful: findings.some(({ doubtful }) => doubtful),
    visitors: split(own, ["ranAt", "loadedAt"], "failedAt", since).all.length,
  };
}

/** Whether any visitor has had only sound pages from the release. */
export function servesAnyone(own: Witness[], since: number): boolean {
  const { all, failing } = split(own, ["ranAt"], "failedAt", since);
  return all.length > failing.length;
}

interface Split {
  all: Witness[];
  failing: Witness[];
}

/** Anyone can send a report or fetch a file, so only those who were served a page are counted. */
function split(witnesses: Witness[], among: Fact[], failure: Fact, since: number): Split {
  const has = (witness: Witness, fact: Fact): boolean => (witness[fact] ?? -1) >= since;
  const all = witnesses.filter(
    (witness) => witness.servedAt !== null && among.some((fact) => has(witness, fact)),
  );
  return { all, failing: all.filter((witness) => has(witness, failure)) };
}

/** No single visitor can shield a release, by failing on the other side. */
function shareOf({ all, failing }: Split): number {
  return failing.length > 1 ? failing.length / all.length : 0;
}

function countOf({ all, failing }: Split): string {
  return `${failing.length} of ${all.length}`;
}

/** The lower end of Wilson's interval for a share. */
function leastShare(failing: number, all: number): number {
  const square = CONFIDENCE ** 2;
  const spread = CONFIDENCE * Math.sqrt((failing * (all - failing)) / all + square / 4);
  return (failing + square / 2 - spread) / (all + square);
}

function commonestMessage(witnesses: Witness[]): string {
  const counts = new Map<string | null, number>();
  for (const { message } of witnesses) counts.set(message, (counts.get(message) ?? 0) + 1);
  return [...counts].sort(([, a], [, b]) => b - a)[0]?.[0] ?? "";
}
