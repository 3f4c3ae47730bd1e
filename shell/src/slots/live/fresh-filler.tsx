import { session } from "poshak/shared/runtime/session";
import { type ReactNode, type RefObject, useContext, useEffect, useState } from "react";
import { Absent, WithinContext } from "../slot-fillers";
import { useAddress } from "./address";
import { versionOf } from "./filler-loads";
import { GuardedView } from "./guarded-view";
import type { RunningProps } from "./live-fillers";
import { useLoaded } from "./use-loaded";
import { useWaking } from "./use-waking";

/** A filler that the server has not drawn: after a move, or because it could not. */
export function FreshFiller(props: RunningProps): ReactNode {
  const { place, served, element, tab } = props;
  const within = useContext(WithinContext);
  // Back returns to a place on the page, for which the page needs its whole height.
  const [isReturn] = useState(!served && tab.navigation.shown.value.move === "traverse");
  const isAwaited = place.vital || isReturn || (!served && !place.deferred);
  const [isAwake, setAwake] = useState(isAwaited);
  const isNear = useWaking(element, "seen", isAwake) > 0;
  if (isNear && !isAwake) setAwake(true);

  const failure =
    served?.status === "failed" && place.vital
      ? { place, outcome: served, version: versionOf(place, session.empty), isLate: false }
      : undefined;
  const loaded = useLoaded(
    { ...props, place: { ...place, deferred: !isAwaited } },
    isAwake,
    failure,
  );

  // The home page has nothing but its fillers, so they cannot wait to be out of view.
  const isHome = place.folder.startsWith("slots/home-");
  const mayShift = isHome || place.deferred || !place.server || !tab.page.screen.frame;
  const isOnTime = mayShift || (!served && !loaded?.isLate);
  const isShown = useUnnoticed(element, loaded !== undefined, isOnTime);
  if (!loaded || !isShown) return <Absent place={place} outcome={undefined} />;
  return <GuardedView {...{ loaded, within, element }} />;
}

/**
 * Becomes true, for good, at the first moment when a filler can appear without moving what the
 * shopper sees: on time, while its place is out of view, or with the next page.
 */
function useUnnoticed(
  element: RefObject<HTMLElement | null>,
  isLoaded: boolean,
  isOnTime: boolean,
): boolean {
  const { pathname } = useAddress();
  const [isShown, setShown] = useState(false);
  const [loadedAt, setLoadedAt] = useState<string>();
  if (isLoaded && loadedAt === undefined) setLoadedAt(pathname);
  if (isLoaded && !isShown && (isOnTime || pathname !== (loadedAt ?? pathname))) setShown(true);

  useEffect(() => {
    if (!isLoaded || isShown || !element.current) return;
    const observer = new IntersectionObserver((entries) => {
      if (!entries.pop()?.isIntersecting) setShown(true);
    });
    observer.observe(element.current);
    return () => observer.disconnect();
  }, [element, isLoaded, isShown]);
  return isShown;
}
