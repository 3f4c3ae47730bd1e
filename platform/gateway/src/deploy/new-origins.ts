import type { ReleaseSet } from "../release";
import type { OpenedOrigin } from "./contract";

type Sets = ReleaseSet[];

/** What a remote may reach in some set of `after`, and could in none of `before`. */
export function newOrigins(before: Sets, after: Sets): OpenedOrigin[] {
  const known = originsIn(before);
  return [...originsIn(after)].flatMap(([key, opened]) => (known.has(key) ? [] : opened));
}

function originsIn(sets: Sets): Map<string, OpenedOrigin> {
  const all = sets
    .flatMap((set) => [...set.grants])
    .flatMap(([part, { origins }]) => origins.map((one) => ({ part, ...one })));
  return new Map(all.map((one) => [`${one.part} ${one.kind} ${one.origin}`, one]));
}
