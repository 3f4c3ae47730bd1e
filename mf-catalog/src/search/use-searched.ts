import { bus } from "poshak/shared/runtime/bus";
import { createPersonalStore } from "poshak/shared/storage/personal-store";
import { useEffect } from "react";
import { useLocation } from "react-router-dom";

const MAX_REMEMBERED = 20;
const REPEAT_MS = 30 * 60_000;

interface Search {
  /** The key of the history entry that shows its results. */
  entry: string;
  text: string;
  /** Epoch milliseconds. */
  at: number;
}

/** Latest first. */
const searches = createPersonalStore<Search[]>({
  name: "searches",
  read: (stored) => (Array.isArray(stored) ? stored.filter(Boolean) : []),
});

/**
 * Publishes `searched` when a search has its answer. Back and a reload return to a known entry,
 * and a filter or a change of language repeats the last text, so none of them is a new search.
 */
export function useSearched(text: string, total: number | undefined): void {
  const entry = useLocation().key;

  useEffect(() => {
    if (total === undefined) return;
    const earlier = searches.get();
    const others = earlier.filter((one) => one.entry !== entry || one.text !== text);
    const [last] = earlier;
    const isRepeat =
      others.length < earlier.length || (last?.text === text && Date.now() - last.at < REPEAT_MS);
    searches.update(() => [{ entry, text, at: Date.now() }, ...others].slice(0, MAX_REMEMBERED));
    if (!isRepeat) bus.publish({ type: "searched", text, total });
  }, [entry, text, total]);
}
