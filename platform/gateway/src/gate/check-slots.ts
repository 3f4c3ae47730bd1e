import { type Manifest, SHELL } from "poshak/internal/federation/release";
import { type Findings, listed, nearest } from "./findings";
import { arrivals, everyoneGets, type InService, manifestsIn, partsGivingUp } from "./mixes";

const filledBy = ({ name, slots }: Manifest): string[] => (name === SHELL ? [] : slots);
const vitalTo = ({ name, slots }: Manifest): string[] => (name === SHELL ? slots : []);

/** A shell from before `offers` names only its vital slots. */
function offeredBy(manifest: Manifest): string[] {
  return [...vitalTo(manifest), ...Object.values(manifest.offers ?? {}).flat()];
}

const fills = (slot: string) => (manifest: Manifest) => filledBy(manifest).includes(slot);
const offers = (slot: string) => (manifest: Manifest) => offeredBy(manifest).includes(slot);

/** Fillers come and go with a warning, except that a slot which the shell requires keeps one. */
export function checkSlots(before: InService, after: InService): Findings {
  return {
    faults: emptiedSlots(before, after),
    warnings: [...lostFillers(before, after), ...unseenFillers(before, after)],
  };
}

function emptiedSlots(before: InService, after: InService): string[] {
  return manifestsIn(after)
    .flatMap(vitalTo)
    .filter((slot) => !everyoneGets(after, fills(slot)))
    .flatMap((slot) =>
      partsGivingUp(before, after, fills(slot)).map(
        (part) =>
          `${part} would no longer fill the shell's slot ${slot}. Keep the filler, or deploy together with a part that fills the slot.`,
      ),
    );
}

function lostFillers(before: InService, after: InService): string[] {
  const slots = new Set(before.live.releases.flatMap(({ manifest }) => filledBy(manifest)));
  return [...slots]
    .filter((slot) => manifestsIn(after).some(offers(slot)))
    .flatMap((slot) =>
      partsGivingUp(before, after, fills(slot)).map(
        (part) =>
          `${part} would no longer fill the slot ${slot}. If that is not meant, deploy a build of it that does.`,
      ),
    );
}

/** Those whose slot this change withdraws, and new ones whose slot nobody offers. */
function unseenFillers(before: InService, after: InService): string[] {
  const arrived = arrivals(before, after).map(({ manifest }) => manifest);
  const manifests = manifestsIn(after);
  return manifests.flatMap((filler) =>
    filledBy(filler).flatMap((slot) => {
      if (everyoneGets(after, offers(slot), filler)) return [];
      const unseen = `${filler.name}'s filler will not show`;
      const hosts = partsGivingUp(before, after, offers(slot));
      if (hosts.length > 0) {
        return `${listed(hosts)} would no longer offer the slot ${slot}, so ${unseen}. Offer the slot again, or have the filler moved to another.`;
      }
      if (!arrived.includes(filler)) return [];
      const canary = manifests.find(offers(slot));
      if (canary) {
        return `Only some visitors get the slot ${slot}, so ${unseen} to the rest. End or promote the canary of ${canary.name}.`;
      }
      return `No part offers the slot ${slot}, so ${unseen}.${nearest(slot, manifests.flatMap(offeredBy))} Correct the slot's name, or deploy the part that offers it.`;
    }),
  );
}
