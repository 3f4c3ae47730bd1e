import type { ProductTile } from "poshak/shared/api/catalog-model";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { useEffect, useState } from "react";
import type { SavedProduct } from "./saved-products";

export interface SavedTiles {
  /** Those that have arrived, in the saved order. */
  tiles: ProductTile[];
  status: "loading" | "ready" | "failed";
  retry(): void;
}

/** Fetches each saved product once. One that the shop no longer lists is left out. */
export function useSavedTiles(saved: SavedProduct[]): SavedTiles {
  const { locale, shop } = usePage();
  const { extras } = shop.features;
  const [known, setKnown] = useState<Record<number, ProductTile | null>>({});
  const [hasFailed, setFailed] = useState(false);
  const missing = saved.filter(({ id }) => known[id] === undefined);
  // As text, so that the effect runs for another list and not for every render.
  const request = missing.length > 0 && !hasFailed ? JSON.stringify(missing) : undefined;

  useEffect(() => {
    if (!request) return;
    const wanted: SavedProduct[] = JSON.parse(request);
    import("./fetch-saved-tiles")
      .then(({ fetchSavedTiles }) => fetchSavedTiles({ api, locale }, wanted, extras))
      .then((tiles) => {
        const found = wanted.map(({ id }) => [id, tiles.find((tile) => tile.id === id) ?? null]);
        setKnown((earlier) => ({ ...earlier, ...Object.fromEntries(found) }));
      })
      .catch(() => setFailed(true));
  }, [request, locale, extras]);

  const waiting = hasFailed ? "failed" : "loading";
  return {
    tiles: saved.flatMap(({ id }) => known[id] ?? []),
    status: missing.length > 0 ? waiting : "ready",
    retry: () => setFailed(false),
  };
}
