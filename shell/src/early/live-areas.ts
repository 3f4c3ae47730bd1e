import { onSignal } from "./signals";

/** The shell and the inline script are separate bundles, so they talk through the document. */
const LIVE_EVENT = "live";

/** What comes alive by itself. Only an area holds up the page, since a filler may sleep for good. */
export const AREA_OR_FILLER = "[data-area],[data-filler]";

/** Tells the inline script that an area now handles its own events. */
export function markLive(area: string): void {
  document.querySelectorAll(`[data-area="${area}"]:not([data-live])`).forEach(markElementLive);
}

export function markElementLive(element: Element): void {
  element.setAttribute("data-live", "");
  document.dispatchEvent(new Event(LIVE_EVENT));
}

export function onAreaLive(listener: () => void): void {
  document.addEventListener(LIVE_EVENT, listener);
}

/** Calls back when every area on show is live, or one has failed and so never will be. */
export function onPageLive(listener: () => void): void {
  onAreaLive(() => document.querySelector("[data-area]:not([data-live])") || listener());
  onSignal("area-failed", listener);
}

/** Whether the element is in an area that does not handle its own events yet. */
export function isEarly(element: Element): boolean {
  return element.closest(AREA_OR_FILLER)?.hasAttribute("data-live") === false;
}
