import { fetchProduct } from "poshak/shared/api/catalog";
import type { Product } from "poshak/shared/api/catalog-model";
import { type City, fetchCities } from "poshak/shared/api/cities";
import type { SendMoneyOffer } from "poshak/shared/contracts/send-money";
import type { LoaderArgs } from "poshak/shared/page/loader";
import { loadOffer } from "../../send-money/load-offer";

export async function loader(
  args: LoaderArgs,
): Promise<{ cities: City[]; product: Product | null; wallets: SendMoneyOffer | null }> {
  // A backend with only the core calls sells only the cart.
  const sku = args.shop.features.extras && args.query.get("sku");
  const [cities, product, wallets] = await Promise.all([
    fetchCities(args.api, args.locale),
    sku ? fetchProduct(args, sku) : null,
    loadOffer(args),
  ]);
  return { cities, product, wallets };
}
