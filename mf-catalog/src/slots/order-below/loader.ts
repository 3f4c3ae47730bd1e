import { fetchSuggestions } from "poshak/shared/api/catalog-extras";
import type { Suggestions } from "poshak/shared/api/catalog-model";
import type { LoaderArgs } from "poshak/shared/page/loader";

/** Null from a backend that cannot say which products the order holds. */
export async function loader(args: LoaderArgs): Promise<Suggestions | null> {
  const { trackingId } = args.params;
  if (!args.shop.features.suggestions || !trackingId) return null;
  return fetchSuggestions(args, { trackingId });
}
