import { SHELL } from "poshak/shared/contracts/release";
import type { ReleaseSet } from "../release";

/** A slot in use goes only when the shell and its remote drop it in the same deploy. */
export function slotFaults(before: ReleaseSet, after: ReleaseSet): string[] {
  const lost = laidOut(before).flatMap((slot) => {
    const [was] = fillers(before, slot);
    const [is] = fillers(after, slot);
    const shown = laidOut(after).includes(slot);
    if (was && shown && !is) return `${was} would no longer fill the shell's slot ${slot}.`;
    if (was && is && !shown) return `The shell would no longer lay out ${is}'s slot ${slot}.`;
    return [];
  });
  const contested = laidOut(after).flatMap((slot) => {
    const parts = fillers(after, slot);
    return parts.length > 1 ? `${parts.join(" and ")} would both fill the slot ${slot}.` : [];
  });
  return [...lost, ...contested];
}

function laidOut(set: ReleaseSet): string[] {
  return set.find(SHELL)?.manifest.slots ?? [];
}

function fillers(set: ReleaseSet, slot: string): string[] {
  return set.releases
    .filter(({ manifest }) => manifest.name !== SHELL && manifest.slots.includes(slot))
    .map(({ manifest }) => manifest.name);
}
