import type { Product } from "poshak/shared/api/catalog-model";
import { fetchReviews } from "poshak/shared/api/reviews";
import type { ReviewPage } from "poshak/shared/contracts/reviews";
import type { LoaderArgs } from "poshak/shared/page/loader";
import { REVIEWS_PARAMETER } from "./reviews-parameter";

/** Null when there are none to show. */
export type LoadedReviews = ReviewPage | "failed" | null;

/** Never rejects: a product can be bought without its reviews. */
export async function loadReviews(
  { api, shop, query }: LoaderArgs,
  product: Product,
): Promise<LoadedReviews> {
  if (!shop.features.extras || !product.rating) return null;
  const asked = query.get(REVIEWS_PARAMETER) ?? "";
  const page = /^[1-9]\d{0,3}$/.test(asked) ? Number(asked) : 1;
  return fetchReviews(api, product.id, page).then(
    (reviews) => (reviews.total > 0 ? reviews : null),
    () => "failed",
  );
}
