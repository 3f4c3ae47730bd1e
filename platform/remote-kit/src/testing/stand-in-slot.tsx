import type { SlotProps } from "poshak/shared/runtime/slot";
import type { ReactNode } from "react";

export const OFFERED_SLOT = "data-offered-slot";

/** Leaves a mark in place of a slot's fillers, which belong to other remotes. */
export function StandInSlot({ name, params = {} }: SlotProps): ReactNode {
  return <i hidden {...{ [OFFERED_SLOT]: JSON.stringify({ name, params }) }} />;
}
