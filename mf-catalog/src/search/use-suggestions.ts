import type { ProductTile } from "poshak/shared/api/catalog-model";
import type { Locale } from "poshak/shared/contracts/locale";
import { MAX_SEARCH_LENGTH } from "poshak/shared/contracts/product-list";
import { useFetched } from "poshak/shared/hooks/use-fetched";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { cut } from "../listing/list-query";

const PAUSE_MS = 150;
const MIN_LENGTH = 2;
const SHOWN = 6;

/** Products for text that is being typed. A failure just suggests nothing. */
export function useSuggestions(typed: string): ProductTile[] {
  const { locale } = usePage();
  const text = cut(typed, MAX_SEARCH_LENGTH);
  const { value } = useFetched(
    text.length < MIN_LENGTH ? undefined : text,
    (wanted) => fetchSuggestions(wanted, locale),
    { pauseMs: PAUSE_MS },
  );
  return value ?? [];
}

async function fetchSuggestions(searchParam: string, locale: Locale): Promise<ProductTile[]> {
  const { fetchTiles } = await import("poshak/shared/api/catalog");
  const { items } = await fetchTiles({ api, locale }, { searchParam }, { pageSize: 2 * SHOWN });
  return items.filter((tile) => !tile.soldOut).slice(0, SHOWN);
}
