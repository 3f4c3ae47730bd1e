import type { ProductTile } from "poshak/shared/api/catalog-model";
import type { Locale } from "poshak/shared/contracts/locale";
import { MAX_SEARCH_LENGTH } from "poshak/shared/contracts/product-list";
import { api } from "poshak/shared/runtime/api";
import { usePage } from "poshak/shared/runtime/page-context";
import { useEffect, useState } from "react";
import { cut } from "../listing/list-query";

const PAUSE_MS = 150;
const MIN_LENGTH = 2;
const SHOWN = 6;

/** Products for text that is being typed. A failure just suggests nothing. */
export function useSuggestions(typed: string): ProductTile[] {
  const { locale } = usePage();
  const [suggestions, setSuggestions] = useState<ProductTile[]>([]);
  const text = cut(typed, MAX_SEARCH_LENGTH);

  useEffect(() => {
    if (text.length < MIN_LENGTH) return setSuggestions([]);
    let isLatest = true;
    const timer = setTimeout(async () => {
      const found = await fetchSuggestions(text, locale).catch(() => []);
      if (isLatest) setSuggestions(found);
    }, PAUSE_MS);
    return () => {
      isLatest = false;
      clearTimeout(timer);
    };
  }, [text, locale]);

  return suggestions;
}

async function fetchSuggestions(searchParam: string, locale: Locale): Promise<ProductTile[]> {
  const { fetchTiles } = await import("poshak/shared/api/catalog");
  const { items } = await fetchTiles({ api, locale }, { searchParam }, { pageSize: 2 * SHOWN });
  return items.filter((tile) => !tile.soldOut).slice(0, SHOWN);
}
