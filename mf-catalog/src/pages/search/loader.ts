import { fetchCategories } from "poshak/shared/api/catalog";
import { fetchNearestTiles } from "poshak/shared/api/catalog-extras";
import type { Category, ProductTile } from "poshak/shared/api/catalog-model";
import { menusOf } from "poshak/shared/contracts/menus";
import { isDetour, type LoaderArgs } from "poshak/shared/page/loader";
import { isNarrowed } from "../../listing/list-query";
import { type ListingData, loadListing, queryOf } from "../../listing/load-listing";

/** Fills its last row at two, four and five columns. */
const PAGE_SIZE = 40;
const MAX_STARTERS = 8;

interface SearchPageData {
  text: string;
  /** Null when there is no text to search for. */
  results: ListingData | "failed" | null;
  /** Offered in place of results: those of the menu at `goodsPath`. */
  starters: Category[];
  /** Offered when nothing matches. */
  nearest: ProductTile[];
}

/** A failed search keeps its page, so that the text stays in the box. */
export async function loader(args: LoaderArgs): Promise<SearchPageData> {
  const text = queryOf(args).q;
  if (text === "") {
    const menu = menusOf(args.shop)
      .find(({ comingSoon }) => !comingSoon)
      ?.name.toUpperCase();
    const categories = menu ? await fetchCategories(args, menu).catch(() => []) : [];
    return { text, results: null, starters: categories.slice(0, MAX_STARTERS), nearest: [] };
  }
  const results = await loadListing(args, { searchParam: text }, PAGE_SIZE).catch((error) => {
    if (isDetour(error)) throw error;
    return "failed" as const;
  });
  const isFruitless = results !== "failed" && results.total === 0 && !isNarrowed(results.query);
  const nearest =
    isFruitless && args.shop.features.extras
      ? await fetchNearestTiles(args, text).catch(() => [])
      : [];
  return { text, results, starters: [], nearest };
}
