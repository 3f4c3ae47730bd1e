import { onLeaving } from "poshak/internal/page/leaving";
import { useLayoutEffect } from "react";

/** However many forms of a page are unsaved, one departure asks once. */
const asked = new WeakSet<Event>();

export const agreesToDiscard = (): boolean => window.confirm("Leave without saving your changes?");

/** Asks before Back, a link, a reload or an ended session throws away what was typed. */
export function useLeaveWarning(unsaved: boolean): void {
  useLayoutEffect(() => {
    if (!unsaved) return;
    const onUnload = (event: BeforeUnloadEvent): void => {
      event.preventDefault();
      event.returnValue = "unsaved";
    };
    window.addEventListener("beforeunload", onUnload);
    const stop = onLeaving((event) => {
      if (!asked.has(event) && !agreesToDiscard()) event.preventDefault();
      asked.add(event);
    });
    return () => {
      window.removeEventListener("beforeunload", onUnload);
      stop();
    };
  }, [unsaved]);
}
