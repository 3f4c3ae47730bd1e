import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { storedPlace, storePlace } from "../early/places";
import type { Navigation, Shown } from "./navigation";

/** Serves where storage is blocked. */
const places = new Map<string, number>();

/** Records the place just before a screen is replaced, while the page still has its height. */
export function rememberPlaces(navigation: Navigation): void {
  let { key } = navigation.shown.value.location;
  navigation.shown.subscribe(({ location }) => {
    if (location.key === key) return;
    places.set(key, scrollY);
    storePlace(key, scrollY);
    key = location.key;
  });
  // The browser would scroll before the screen has changed. Across documents it knows best.
  const restoreBy = (who: ScrollRestoration): void => {
    history.scrollRestoration = who;
  };
  restoreBy("manual");
  addEventListener("pageshow", () => restoreBy("manual"));
  addEventListener("pagehide", () => restoreBy("auto"));
}

/** Does what a browser does for a new document: scroll, focus, and the title to read aloud. */
export function useArrival({ location, move }: Shown): string {
  const previous = useRef(location);

  useLayoutEffect(() => {
    const from = previous.current;
    previous.current = location;
    if (from === location) return;
    const isNewPath = from.pathname !== location.pathname;
    if (isNewPath) document.querySelector<HTMLElement>("main")?.focus({ preventScroll: true });
    const place =
      move === "traverse" ? (places.get(location.key) ?? storedPlace(location.key)) : undefined;
    const anchor = document.getElementById(location.hash.slice(1));
    if (place !== undefined) scrollTo(0, place);
    else if (anchor) anchor.scrollIntoView();
    else if (isNewPath) scrollTo(0, 0);
  }, [location, move]);

  return useTitleOnArrival(location.pathname);
}

/** Empty on the first page, which the browser announces itself. */
function useTitleOnArrival(pathname: string): string {
  const announced = useRef(pathname);
  const [title, setTitle] = useState("");
  useEffect(() => {
    if (announced.current !== pathname) setTitle(document.title);
    announced.current = pathname;
  }, [pathname]);
  return title;
}
