import { useEffect, useState } from "react";

const DOUBLE_TAP_MS = 800;

/**
 * True for a moment after `shown` changes, while a tap may still be meant for what was there before.
 * A click's own count misses a second tap that is slow, or lands a little apart.
 */
export function useJustChanged(shown: unknown): boolean {
  const [settled, setSettled] = useState(shown);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(shown), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return settled !== shown;
}
