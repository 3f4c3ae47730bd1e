import { session, useSession } from "poshak/shared/runtime/session";
import { useEffect, useRef, useState } from "react";
import { useAddress } from "./address";
import { type Load, type Loaded, versionOf } from "./filler-loads";
import type { RunningProps } from "./live-fillers";

/**
 * A filler's data for its parameters and its shopper, once it is awake. When either changes, what
 * it had stays until the new data is there.
 */
export function useLoaded(
  { place, loads }: Pick<RunningProps, "place" | "loads">,
  isAwake: boolean,
  first?: Loaded,
): Loaded | undefined {
  const address = useAddress();
  const [kept, keep] = useState(first);
  useSession();
  const version = versionOf(place, session.get());
  // A failure is tried again on the next page.
  const [triedAt, setTriedAt] = useState(address.pathname);
  const isStale =
    kept?.version !== version || (kept.outcome.status === "failed" && triedAt !== address.pathname);
  const load = isAwake && isStale ? loads.start(place, address) : undefined;
  // A filler that stays from page to page, as in the header, never holds a move up.
  if (load && !place.deferred && kept?.place.key !== place.key) loads.hold(load);

  // Only the newest load counts, and only while its parameters and its shopper do.
  const wanted = useRef<{ version: string; load?: Load }>({ version });
  useEffect(() => {
    if (wanted.current.version !== version) wanted.current = { version };
    async function follow(next: Load): Promise<void> {
      wanted.current.load = next;
      const loaded = await next.done;
      if (wanted.current.load !== next) return;
      keep(loaded);
      setTriedAt(address.pathname);
    }
    if (load) void follow(load);
    const reload = (): Promise<void> => follow(loads.start(place, address));
    if (isAwake) loads.reloaders.add(reload);
    return () => void loads.reloaders.delete(reload);
  });

  return load?.result ?? kept;
}
