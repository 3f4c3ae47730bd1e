import { attempt, parseText } from "poshak/internal/storage/stored-text";
import type { BusEvent } from "poshak/shared/runtime/bus";
import { LEFT_KEY, MAX_MISSED, type Missed } from "./missed-events";

/** Gives a listener its events, oldest first, and forgets those that nobody else has missed. */
export function takeMissed(missed: Missed[], name: string): BusEvent[] {
  takeOver(missed);
  const events = missed.filter(({ by }) => by.includes(name)).map(({ event }) => event);
  const rest = missed.map(({ event, by }) => ({ event, by: by.filter((other) => other !== name) }));
  missed.splice(0, missed.length, ...rest.filter(({ by }) => by.length > 0));
  return events;
}

/** Moves what earlier documents left out of storage, where a copy of the tab would get it too. */
export function takeOver(missed: Missed[]): void {
  const text = attempt(() => sessionStorage.getItem(LEFT_KEY), null);
  if (text === null) return;
  sessionStorage.removeItem(LEFT_KEY);
  missed.unshift(...text.split("\n").map(parseText).filter(isMissed));
  missed.splice(0, missed.length - MAX_MISSED);
}

function isMissed(stored: unknown): stored is Missed {
  const { event, by } = Object(stored);
  return typeof event?.type === "string" && Array.isArray(by);
}
