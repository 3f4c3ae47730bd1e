import type { ProductTile } from "poshak/shared/api/catalog-model";
import { useHydrated } from "poshak/shared/hooks/use-hydrated";
import { useEffect, useLayoutEffect, useState } from "react";
import { useLocation } from "react-router-dom";

type Rows = ProductTile[][];

/** By entry of the history, so that Back from one of the products finds the page as it was left. */
const left = new Map<string, Rows>();

/**
 * The rows to show at the end of a page. A change in their lengths would move the footer, so it
 * waits until that is out of sight. Rows that are still arriving never replace fuller ones.
 */
export function useSteadyRows(rows: Rows, isComplete: boolean): Rows {
  const entry = useLocation().key;
  const isHydrated = useHydrated();
  const [shown, setShown] = useState(isHydrated ? (left.get(entry) ?? []) : rows);

  useEffect(() => {
    left.set(entry, shown);
  }, [entry, shown]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: rows are compared by what they hold
  useLayoutEffect(() => {
    if (!isComplete && rows.flat().length <= shown.flat().length) return;
    const isSameSize = rows.every(({ length }, at) => length === (shown[at]?.length ?? 0));
    const listening = new AbortController();
    const show = (): void => {
      if (!isSameSize && isFooterInSight()) return;
      listening.abort();
      setShown(rows);
    };
    addEventListener("scroll", show, { signal: listening.signal });
    show();
    return () => listening.abort();
  }, [JSON.stringify(rows), isComplete]);

  return shown;
}

function isFooterInSight(): boolean {
  const footer = document.querySelector("main ~ footer");
  return footer !== null && footer.getBoundingClientRect().top < innerHeight - 1;
}
