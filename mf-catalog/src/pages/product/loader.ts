import { fetchProduct, fetchTiles } from "poshak/shared/api/catalog";
import type { Product, ProductTile } from "poshak/shared/api/catalog-model";
import { NEW_ARRIVAL_SECTION } from "poshak/shared/contracts/product-list";
import { skuFromSegment } from "poshak/shared/contracts/product-path";
import { type LoaderArgs, notFound, redirect } from "poshak/shared/page/loader";
import { COLOUR_PARAMETER } from "../../product/colour-path";
import { type LoadedReviews, loadReviews } from "../../reviews/load-reviews";

const RELATED_COUNT = 4;

interface ProductPageData {
  product: Product;
  colourName: string | null;
  related: ProductTile[];
  reviews: LoadedReviews;
}

export async function loader(args: LoaderArgs): Promise<ProductPageData> {
  const { productName = "", skuCode = "" } = args.params;
  const sku = skuFromSegment(skuCode);
  const [product, candidates] = await Promise.all([fetchProduct(args, sku), fetchRelated(args)]);
  if (!product) throw notFound();
  if (decodeURIComponent(product.path) !== `/${productName}/${skuCode}`) {
    throw redirect(properAddress(product, sku, args.query));
  }
  return {
    product,
    colourName: args.query.get(COLOUR_PARAMETER),
    related: candidates.filter(({ id }) => id !== product.id).slice(0, RELATED_COUNT),
    reviews: await loadReviews(args, product),
  };
}

/** One to spare, in case the product is among them. It can be bought without them. */
async function fetchRelated(args: LoaderArgs): Promise<ProductTile[]> {
  const page = fetchTiles(
    args,
    { sectionId: NEW_ARRIVAL_SECTION },
    { pageSize: RELATED_COUNT + 1 },
  );
  return page.then(({ items }) => items).catch(() => []);
}

/** Keeps the link's query. A size's SKU opens the colour that the size belongs to. */
function properAddress(product: Product, sku: string, query: URLSearchParams): string {
  const kept = new URLSearchParams(query);
  const colour = product.colours.find(({ sizes }) => sizes.some((size) => size.sku === sku));
  if (colour && sku !== product.sku) kept.set(COLOUR_PARAMETER, colour.name);
  return String(kept) ? `${product.path}?${kept}` : product.path;
}
