import { publishPageView } from "poshak/internal/page/page-view";
import { useEffectEvent, useLayoutEffect, useRef } from "react";
import type { Location } from "react-router-dom";
import type { Shown } from "../browser/navigation";
import type { Remote } from "../screen/directory";

/** In a layout effect: the new title is in place, and no view has published anything yet. */
export function usePageViewed(remotes: Remote[], { location, move, screen }: Shown): void {
  const previous = useRef<Location>(undefined);
  const publish = useEffectEvent((address: Pick<Location, "pathname" | "search">) =>
    publishPageView(remotes, address, screen.areas[0]?.outcome.status === "ready"),
  );

  useLayoutEffect(() => {
    const from = previous.current;
    previous.current = location;
    const keepsData = move !== "traverse" && location.state?.keepData;
    // The first location is the server's, which never sees an advert's parameters.
    if (!from) publish(window.location);
    else if (from.pathname !== location.pathname || (from.search !== location.search && !keepsData))
      publish(location);

    const onRestore = ({ persisted }: PageTransitionEvent): void => {
      if (persisted) publish(window.location);
    };
    // Capturing puts it ahead of the views' own listeners.
    addEventListener("pageshow", onRestore, true);
    return () => removeEventListener("pageshow", onRestore, true);
  }, [location, move]);
}
