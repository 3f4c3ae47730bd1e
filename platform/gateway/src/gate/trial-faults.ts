import { isDeepStrictEqual } from "node:util";
import { SHELL } from "poshak/internal/federation/release";
import type { ReleaseSet } from "../release";
import type { Trial, TrialFailure } from "./trial";

/** Tries what differs between two sets, and gives the failures that the difference is to blame for. */
export async function trialFaults(
  before: ReleaseSet,
  after: ReleaseSet,
  trialOf: (set: ReleaseSet) => Trial,
  despiteApiFailure = false,
): Promise<string[]> {
  if (before.key === after.key) return [];
  const changed = after.releases
    .filter(({ key, manifest }) => before.find(manifest.name)?.key !== key)
    .map(({ manifest }) => manifest.name);
  const affected = [...after.grants]
    .filter(
      ([part, grant]) =>
        changed.includes(SHELL) ||
        changed.includes(part) ||
        !isDeepStrictEqual(grant, before.grants.get(part)),
    )
    .map(([part]) => part);

  /** A page that is broken already is no reason to refuse another team's release, or a setting. */
  async function failsAlready(failure: TrialFailure): Promise<boolean> {
    if (changed.includes(failure.part) || !before.find(SHELL)) return false;
    const { found } = await trialOf(before).visit(failure);
    return found.some(({ part }) => part === failure.part);
  }

  const faults: string[] = [];
  for (const failure of await trialOf(after).run(affected)) {
    if (failure.apiFailed && despiteApiFailure) continue;
    // A host may offer a slot whatever its fillers do there.
    if (failure.slot !== undefined && !affected.includes(failure.part)) continue;
    if (await failsAlready(failure)) continue;
    const way = failure.apiFailed
      ? "Try again once the API that it calls answers."
      : "Open that page under `poshak dev` to find the cause.";
    const message = failure.message.replace(/\.?$/, ".");
    faults.push(`${failure.part} fails to render ${failure.url}: ${message} ${way}`);
  }
  return faults;
}
