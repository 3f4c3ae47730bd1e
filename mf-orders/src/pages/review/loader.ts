import { fetchPurchases } from "poshak/shared/api/reviews";
import type { Purchase } from "poshak/shared/contracts/reviews";
import { type LoaderArgs, notFound } from "poshak/shared/page/loader";

interface ReviewPageData {
  token: string;
  /** Null when the link is not one that the shop gave out. */
  purchases: Purchase[] | null;
}

export async function loader({ api, params, shop }: LoaderArgs): Promise<ReviewPageData> {
  if (!shop.features.extras) throw notFound();
  const { token = "" } = params;
  return { token, purchases: await fetchPurchases(api, token) };
}
