import { useSyncExternalStore } from "react";

const never = (): (() => void) => () => {};

/** False on the server and while hydrating, when what the browser has stored is not known yet. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    never,
    () => true,
    () => false,
  );
}
