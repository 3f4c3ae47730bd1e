import { fetchCategories } from "poshak/shared/api/catalog";
import type { Category } from "poshak/shared/api/catalog-model";
import type { LoaderArgs } from "poshak/shared/page/loader";
import { type ListingData, loadListing, queryOf } from "../../listing/load-listing";

/** Fills its last row at two, four and five columns. */
const PAGE_SIZE = 40;
const MAX_STARTERS = 8;

interface SearchPageData {
  text: string;
  /** Null when there is no text to search for. */
  results: ListingData | "failed" | null;
  /** Offered in place of results. */
  starters: Category[];
}

/** A failed search keeps its page, so that the text stays in the box. */
export async function loader(args: LoaderArgs): Promise<SearchPageData> {
  const text = queryOf(args).q;
  if (text === "") {
    const categories = await fetchCategories(args, "MEN").catch(() => []);
    return { text, results: null, starters: categories.slice(0, MAX_STARTERS) };
  }
  const results = await loadListing(args, { searchParam: text }, PAGE_SIZE).catch(() => null);
  return { text, results: results ?? "failed", starters: [] };
}
