import { type RefObject, useEffect, useRef } from "react";

const OFFSET_PX = 120;
const DURATION_MS = 400;
const THROTTLE_MS = 99;
const LOWERED = { opacity: 0, transform: "translateY(24px)" };

/**
 * Fades an element up once it is scrolled into view. What is already on screen, and everything
 * under reduced motion or without scripts, is simply shown.
 */
export function useScrollReveal<Target extends HTMLElement>(): RefObject<Target | null> {
  const target = useRef<Target>(null);
  useEffect(() => (target.current ? revealOnScroll(target.current) : undefined), []);
  return target;
}

function revealOnScroll(element: HTMLElement): (() => void) | undefined {
  const depthInView = (): number => window.innerHeight - element.getBoundingClientRect().top;
  if (depthInView() > 0 || matchMedia("(prefers-reduced-motion: reduce)").matches) return;

  const animation = element.animate([LOWERED, {}], { duration: DURATION_MS, easing: "ease-out" });
  animation.pause();
  const listening = new AbortController();
  let waiting = false;

  const reveal = (): void => {
    if (!listening.signal.aborted) animation.play();
    listening.abort();
  };
  const check = (): void => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      if (depthInView() >= OFFSET_PX) reveal();
    }, THROTTLE_MS);
  };
  const { signal } = listening;
  window.addEventListener("scroll", check, { passive: true, signal });
  window.addEventListener("resize", check, { signal });
  window.addEventListener("beforeprint", () => animation.cancel(), { signal });
  element.addEventListener("focusin", reveal, { signal });

  return () => {
    listening.abort();
    animation.cancel();
  };
}
