import { savesData } from "poshak/shared/page/saves-data";
import type { ScreenLoader } from "./screen-loader";

/** A pointer that only passes over a link means nothing. */
const HOVER_MS = 80;

/** Starts loading a link's page when the shopper touches, focuses or rests on it. */
export function prefetchOnIntent(loader: ScreenLoader): void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const intend = (delay: number) => (event: Event) => {
    clearTimeout(timer);
    const link = event.target instanceof Element && event.target.closest("a");
    if (!link || link.origin !== location.origin || link.target || savesData()) return;
    if (link.pathname === location.pathname && link.search === location.search) return;
    timer = setTimeout(() => loader.prefetch(link, location), delay);
  };
  document.addEventListener("pointerover", intend(HOVER_MS));
  document.addEventListener("pointerdown", intend(0));
  document.addEventListener("focusin", intend(HOVER_MS));
}
