import type { ProductTile } from "poshak/shared/api/catalog-model";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { useState } from "react";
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
  const missing = saved.filter(({ id }) => known[id] === undefined);

  const { failed, loading, refetch } = useFetched(
    missing.length > 0 ? missing : undefined,
    async (wanted) => {
      const { fetchSavedTiles } = await import("./fetch-saved-tiles");
      const tiles = await fetchSavedTiles({ api, locale }, wanted, extras);
      const found = wanted.map(({ id }) => [id, tiles.find((tile) => tile.id === id) ?? null]);
      setKnown((earlier) => ({ ...earlier, ...Object.fromEntries(found) }));
    },
  );

  const waiting = failed && !loading ? "failed" : "loading";
  return {
    tiles: saved.flatMap(({ id }) => known[id] ?? []),
    status: missing.length > 0 ? waiting : "ready",
    retry: refetch,
  };
}
