/** Tells the inline script that an area now handles its own events. */
export function markLive(area: string): void {
  for (const element of document.querySelectorAll(`[data-area="${area}"]:not([data-live])`)) {
    element.setAttribute("data-live", "");
    document.dispatchEvent(new Event("live"));
  }
}
