import { savesData } from "poshak/shared/page/saves-data";
import { cart } from "poshak/shared/runtime/cart";
import type { Navigation } from "./navigation";
import type { ScreenLoader } from "./screen-loader";

/** Lets the page on show answer a tap, and ask for what it needs itself, first. */
const PAUSE_MS = 250;

/** Fetches the code of the cart when the cart changes, and of the page that a route names as next. */
export function prefetchLikely(loader: ScreenLoader, navigation: Navigation): void {
  const fetched = new Set<string>();
  const prefetch = (path: string | undefined): void => {
    if (!path || fetched.has(path) || savesData() || !navigator.onLine) return;
    fetched.add(path);
    setTimeout(() => loader.prefetchCode(path), PAUSE_MS);
  };

  // The store also calls back when a page is shown, with the cart unchanged.
  const first = cart.get();
  cart.subscribe(() => cart.get() !== first && prefetch("/cart"));
  document.addEventListener("live", () => {
    const { screen } = navigation.shown.value;
    if (!document.querySelector("[data-area]:not([data-live])")) prefetch(screen.next);
  });
}
