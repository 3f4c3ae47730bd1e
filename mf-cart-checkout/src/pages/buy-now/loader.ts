import { fetchProduct } from "poshak/shared/api/catalog";
import type { Product } from "poshak/shared/api/catalog-model";
import { type City, fetchCities } from "poshak/shared/api/cities";
import { type LoaderArgs, notFound } from "poshak/shared/page/loader";

export async function loader(
  args: LoaderArgs,
): Promise<{ cities: City[]; product: Product | null }> {
  if (!args.shop.features.extras) throw notFound();
  const sku = args.query.get("sku");
  const [cities, product] = await Promise.all([
    fetchCities(args.api, args.locale),
    sku ? fetchProduct(args, sku) : null,
  ]);
  return { cities, product };
}
