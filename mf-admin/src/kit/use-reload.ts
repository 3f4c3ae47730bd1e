import { usePage } from "poshak/shared/runtime/page-context";
import { startTransition, useEffect, useRef, useState } from "react";

/**
 * Loads the page's data again, and resolves once that is on screen. The shell draws it in a
 * transition, which any urgent update would overtake, so `alongWith` joins that transition.
 */
export function useReload(): (alongWith?: () => void) => Promise<void> {
  const { reload } = usePage();
  const [round, setRound] = useState(0);
  /** Undefined once the component has gone, when no drawing is left to wait for. */
  const waiting = useRef<(() => void)[]>(undefined);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new round, like leaving, ends the wait
  useEffect(() => {
    waiting.current = [];
    return () => {
      for (const resolve of waiting.current ?? []) resolve();
      waiting.current = undefined;
    };
  }, [round]);

  return async (alongWith) => {
    await reload();
    startTransition(() => {
      alongWith?.();
      setRound((count) => count + 1);
    });
    const waiters = waiting.current;
    if (waiters) await new Promise<void>((resolve) => waiters.push(resolve));
  };
}
