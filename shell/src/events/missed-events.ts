import { succeeds } from "poshak/internal/storage/stored-text";
import { allEvents, type BusEvent } from "poshak/shared/runtime/bus";

/** In `sessionStorage`: what the tab's earlier documents left, as lines of JSON. */
export const LEFT_KEY = "missed-events";
export const MAX_MISSED = 100;

export interface Missed {
  event: BusEvent;
  /** The listeners that have yet to hear it. */
  by: string[];
}

/** Keeps the latest events for whoever is `waiting`, and leaves them to the tab's next document. */
export function keepMissed(waiting: Set<string>): Missed[] {
  const missed: Missed[] = [];

  allEvents.subscribe((event) => {
    if (event.type !== "stored" && waiting.size) missed.push({ event, by: [...waiting] });
    if (missed.length > MAX_MISSED) missed.shift();
  });

  addEventListener("pagehide", () => {
    // One by one, since a team's event may hold something that JSON cannot.
    for (const one of missed.splice(0)) {
      succeeds(() => {
        sessionStorage[LEFT_KEY] = `${sessionStorage[LEFT_KEY] ?? ""}\n${JSON.stringify(one)}`;
      });
    }
  });
  return missed;
}
