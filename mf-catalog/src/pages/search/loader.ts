import type { LoaderArgs } from "poshak/shared/page/loader";
import { type ListingData, loadListing, queryOf } from "../../listing/load-listing";

/** Fills its last row at two, four and five columns. */
const PAGE_SIZE = 40;

interface SearchPageData {
  text: string;
  /** Null when there is no text to search for. */
  results: ListingData | "failed" | null;
}

/** A failed search keeps its page, so that the text stays in the box. */
export async function loader(args: LoaderArgs): Promise<SearchPageData> {
  const text = queryOf(args).q;
  if (text === "") return { text, results: null };
  const results = await loadListing(args, { searchParam: text }, PAGE_SIZE).catch(() => null);
  return { text, results: results ?? "failed" };
}
