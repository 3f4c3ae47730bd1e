import type { Filling } from "poshak/internal/federation/release";
import { type RefObject, useEffect, useState } from "react";
import { pageLive } from "../../browser/page-live";

/** Far enough ahead that a filler is usually live when it is scrolled into view. */
const NEAR = "300px";
const TOUCHES = ["pointerover", "pointerdown", "focusin", "input"];
/** The inline script holds taps on these until their filler is live, so any filler wakes for them. */
const CONTROLS = "button, [role=button], [data-early], form[method=post]";

/** Counts the times that a filler has been given a reason to load, until `isDone`. */
export function useWaking(
  element: RefObject<HTMLElement | null>,
  when: Filling["load"],
  isDone: boolean,
): number {
  const [count, setCount] = useState(0);
  useEffect(() => {
    const target = element.current;
    if (!target || isDone) return;
    const listening = new AbortController();
    const { signal } = listening;
    const wake = (): void => setCount((times) => times + 1);
    const touch = ({ target: touched }: Event): void => {
      if (when !== "never" || (touched as Element).closest(CONTROLS)) wake();
    };
    const observer = new IntersectionObserver(
      (entries) => entries.some(({ isIntersecting }) => isIntersecting) && wake(),
      { rootMargin: NEAR },
    );
    void pageLive.then(() => {
      if (signal.aborted) return;
      if (when === "seen") observer.observe(target);
      for (const type of TOUCHES) target.addEventListener(type, touch, { signal });
      const isTouched = when !== "never" && target.matches(":hover, :focus-within");
      if (isTouched || target.querySelector("[aria-busy]")) wake();
    });
    return () => {
      listening.abort();
      observer.disconnect();
    };
  }, [element, when, isDone]);
  return count;
}
