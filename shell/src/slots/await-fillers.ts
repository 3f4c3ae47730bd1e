import { useLayoutEffect, useRef } from "react";
import { useAreaHost } from "../app/area-host";
import type { Screen } from "../screen/screen";

/**
 * Rendered after a new screen, when its slots have started their fillers. It suspends the move, so
 * the old screen stays until the new one can be shown whole.
 */
export function AwaitFillers({ screen }: { screen: Screen }): null {
  const awaited = useAreaHost().fillers.awaited.splice(0);
  const shown = useRef(screen);
  useLayoutEffect(() => {
    shown.current = screen;
  });
  // With `use`, React might resume here, and not render the slots again.
  if (screen !== shown.current && awaited.length > 0) throw Promise.all(awaited);
  return null;
}
