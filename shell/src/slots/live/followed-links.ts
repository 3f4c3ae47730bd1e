import { type RefObject, useEffect } from "react";
import type { Navigator } from "react-router-dom";
import { isEarly } from "../../early/live-areas";

/** A link in a filler that is asleep moves as any other does, without a new document. */
export function useFollowedLinks(
  element: RefObject<HTMLElement | null>,
  navigator: Navigator,
): void {
  useEffect(() => {
    const follow = (event: MouseEvent): void => {
      const link = (event.target as Element).closest("a");
      const isModified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
      if (!link || !isEarly(link) || isModified || event.defaultPrevented) return;
      if (link.origin !== location.origin || link.target || link.hasAttribute("download")) return;
      event.preventDefault();
      navigator[link.href === location.href ? "replace" : "push"](link.href);
    };
    const target = element.current;
    target?.addEventListener("click", follow);
    return () => target?.removeEventListener("click", follow);
  }, [element, navigator]);
}
