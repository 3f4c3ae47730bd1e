import { attempt } from "poshak/internal/storage/stored-text";
import type { BusEvent } from "poshak/shared/runtime/bus";
import type { Observable } from "rxjs";
import { EVENT_LOG_ID } from "./names";

const MAX_SHOWN = 200;

/** Fills the list that `server/event-log.tsx` draws, newest first. */
export function showEvents(events: Observable<BusEvent>): void {
  const list = document.getElementById(EVENT_LOG_ID);
  events.subscribe((event) => {
    if (event.type === "stored") return;
    list?.prepend(entryOf(event));
    list?.children[MAX_SHOWN]?.remove();
  });
}

function entryOf({ type, ...data }: BusEvent): HTMLElement {
  const json = (indent: number): string =>
    attempt(() => JSON.stringify(data, null, indent), "This data cannot be written as JSON.");
  const summary = element("summary", element("b", type), ` ${json(0)}`);
  return element("li", element("details", summary, element("pre", json(2))));
}

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}
