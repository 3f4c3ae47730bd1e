import { fetchProduct } from "poshak/shared/api/catalog";
import type { Product } from "poshak/shared/api/catalog-model";
import { skuFromSegment } from "poshak/shared/contracts/product-path";
import { type LoaderArgs, notFound, redirect } from "poshak/shared/page/loader";
import { type OpeningOffer, openingOffer } from "../../buying/opening-offer";
import { type LoadedReviews, loadReviews } from "../../reviews/load-reviews";

interface ProductPageData {
  product: Product;
  opening: OpeningOffer;
  reviews: LoadedReviews;
}

export async function loader(args: LoaderArgs): Promise<ProductPageData> {
  const { productName = "", skuCode = "" } = args.params;
  const sku = skuFromSegment(skuCode);
  const product = await fetchProduct(args, sku);
  if (!product) throw notFound();
  if (decodeURIComponent(product.path) !== `/${productName}/${skuCode}`) {
    throw redirect(properAddress(product, sku, args.query));
  }
  return {
    product,
    opening: openingOffer(product, {
      colour: args.query.get("colour"),
      size: args.query.get("size"),
    }),
    reviews: await loadReviews(args, product),
  };
}

/** Keeps the link's query. A size's SKU opens its colour, and the size unless others share it. */
function properAddress(product: Product, sku: string, query: URLSearchParams): string {
  const kept = new URLSearchParams(query);
  const owners = product.colours.flatMap((colour) =>
    colour.sizes.filter((size) => size.sku === sku).map((size) => ({ colour, size })),
  );
  const [first] = owners;
  if (first && sku !== product.sku) {
    kept.set("colour", first.colour.name);
    if (owners.every(({ size }) => size.name === first.size.name))
      kept.set("size", first.size.name);
  }
  return String(kept) ? `${product.path}?${kept}` : product.path;
}
