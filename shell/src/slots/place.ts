import type { Filling } from "poshak/internal/federation/release";
import type { SlotProps } from "poshak/shared/runtime/slot";
import { type Area, WAITING } from "../screen/screen";
import vitalSlots from "./vital.json";

/** A remote that fills a slot. */
export interface Filler extends Omit<Filling, "order"> {
  part: string;
}

/** Each filled slot's fillers, in order. */
export type Slots = Record<string, Filler[] | undefined>;

export interface FillersProps extends SlotProps {
  /** In place of all that fill the slot. */
  fillers?: Filler[];
}

/** One filler in one slot, with the host's parameters. Its `outcome` is always waiting. */
export interface Place extends Filler, Area {
  /** The same wherever this filler has these parameters. */
  key: string;
  params: NonNullable<SlotProps["params"]>;
  deferred: boolean | undefined;
  /** The home page is nothing without it, so it loads with the page and its failure shows. */
  vital: boolean;
}

/** A page does not wait longer than this for a filler. */
export const FILLER_GRACE_MS = 1500;

export function placesOf(slots: Slots, props: FillersProps): Place[] {
  const { name, params = {}, deferred, fillers = slots[name] } = props;
  return (Array.isArray(fillers) ? fillers : []).map((filler) => ({
    ...filler,
    folder: `slots/${name}`,
    outcome: WAITING,
    key: JSON.stringify([filler.part, name, params]),
    params,
    deferred,
    vital: vitalSlots.includes(name),
  }));
}

export function vitalPlaces(slots: Slots): Place[] {
  return vitalSlots.flatMap((name) => placesOf(slots, { name }));
}
