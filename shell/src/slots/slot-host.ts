import type { ComponentType, RefObject } from "react";
import type { Outcome } from "../screen/screen";
import type { Place, Slots } from "./place";

/** What the server made of a filler. */
export interface Served {
  outcome: Outcome;
  /** Its markup, when the outcome is ready. */
  html: { __html: string };
}

export interface LiveFillerProps {
  place: Place;
  /** The prefix of the ids in the server's markup. */
  id: string;
  /** Undefined for a slot that the browser drew first. */
  served: Outcome | undefined;
  /** The place that the server drew. Its host may have changed the parameters since. */
  servedPlace: Place;
  element: RefObject<HTMLDivElement | null>;
}

export type LiveFiller = ComponentType<LiveFillerProps>;

/** How slots get their fillers: rendered on the server, and brought to life in a browser. */
export interface SlotHost {
  slots: Slots;
  /** Each slot leaves a mark for the outline. */
  outlined: boolean;
  /** On the server this suspends until the filler is rendered. `within` are the slots around it. */
  served(place: Place, id: string, within: string[]): Served;
  /** What runs a filler in a browser, or the promise that its code arrives. */
  live(place: Place): LiveFiller | Promise<unknown> | undefined;
  /** What the fillers rendered since the last call are waiting for. */
  awaited: Promise<unknown>[];
}
