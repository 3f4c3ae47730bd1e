import { storedPlace } from "./places";

/** Back and Forward over entries that the router made, while there is no router. */
export function followHistory(): void {
  const entryKey = history.state?.key;
  // After a reload, those entries count as this document's, so the browser loads nothing for them.
  addEventListener("popstate", ({ state }) => {
    const hasRouter = document.querySelector("[data-area=frame][data-live]");
    if (!hasRouter && state?.key && state.key !== entryKey) location.reload();
  });
  // Nor does it restore the place on an entry that the router has left.
  document.addEventListener("DOMContentLoaded", () => {
    const place = history.scrollRestoration === "manual" ? storedPlace(entryKey) : undefined;
    if (place !== undefined) scrollTo(0, place);
  });
}
