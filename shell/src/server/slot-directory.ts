import { fillingOf, type Manifest, SHELL } from "poshak/internal/federation/release";
import type { Slots } from "../slots/place";

/**
 * The fillers of the slots on one side of the frame. So shoppers are sent nothing of the back
 * office's fillers, nor staff anything of the shop's.
 */
export function slotsWithin(manifests: Manifest[], frame: boolean): Slots {
  const remotes = manifests.filter(({ name }) => name !== SHELL);
  const [here, there] = [offered(manifests, frame), offered(manifests, !frame)];
  // The build cannot find a slot whose name is computed, so such a slot counts as the shop's.
  const isHere = (slot: string): boolean => here.has(slot) || (frame && !there.has(slot));
  const names = new Set(remotes.flatMap(({ slots }) => slots).filter(isHere));
  return Object.fromEntries(
    [...names].map((slot) => [
      slot,
      remotes
        .filter(({ slots }) => slots.includes(slot))
        .map((manifest) => ({ part: manifest.name, ...fillingOf(manifest, slot) }))
        .sort((a, b) => a.order - b.order || (a.part < b.part ? -1 : 1))
        .map(({ part, load, server }) => ({ part, load, server })),
    ]),
  );
}

/** By the pages on that side, by their fillers, and by those fillers' fillers. */
function offered(manifests: Manifest[], frame: boolean): Set<string> {
  const slots = new Set(
    manifests.flatMap(({ name, routes, offers = {} }) => {
      if (name === SHELL) return frame ? Object.values(offers).flat() : [];
      const pages = routes.filter((route) => route.frame === frame);
      return pages.flatMap(({ page }) => offers[`pages/${page}`] ?? []);
    }),
  );
  for (const slot of slots) {
    for (const inner of manifests.flatMap(({ offers }) => offers?.[`slots/${slot}`] ?? []))
      slots.add(inner);
  }
  return slots;
}
