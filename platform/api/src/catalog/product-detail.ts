import type { WireProductDetail } from "poshak/shared/contracts/catalog";
import { toTaka } from "poshak/shared/contracts/money";
import type { Measurement } from "poshak/shared/contracts/product-draft";
import type { Database } from "../core/tables";
import { loadStoredProducts } from "../products/stored-products";
import { currentPrice } from "../sales/current-price";
import { descriptionText } from "./description-text";
import { findProductIdBySku } from "./find-by-sku";
import { wirePrices } from "./list-items";
import { averageRating, cheapestSize, offeredColours } from "./listed-product";
import type { LiveCatalog } from "./live-catalog";

export async function productDetail(
  db: Database,
  { sales, categories }: LiveCatalog,
  sku: string,
): Promise<WireProductDetail | null> {
  const id = await findProductIdBySku(db, [sku]);
  const product = id === undefined ? undefined : (await loadStoredProducts(db, [id])).get(id);
  const colours = product ? offeredColours(product) : [];
  if (!product || colours.length === 0) return null;

  const lowest = currentPrice(sales, product, cheapestSize(colours));
  const measurements: Measurement[] = JSON.parse(product.measurements);
  return {
    productId: product.id,
    productName: product.name,
    basePrice: toTaka(lowest.price),
    description: descriptionText(product.description),
    sku: product.sku,
    categoryName: product.category,
    variants: colours.map((colour) => ({
      variantId: colour.id,
      color: colour.name,
      imageurl: colour.pictures,
      sizes: colour.sizes.map((size) => ({
        size: size.name,
        stockQuantity: size.stock,
        sku: size.sku,
        ...wirePrices(currentPrice(sales, product, size)),
      })),
    })),
    measurementTypes: measurements.map(({ type, values }) => ({
      Type: type,
      measurements: values.map(({ size, inches }) => ({ size, measure: inches })),
    })),
    nameBn: product.nameBn,
    descriptionHtml: product.description,
    categoryId: product.categoryId,
    categoryNameBn: categories.get(product.categoryId)?.nameBn ?? null,
    menuName: product.menu,
    tag: lowest.saleTag ?? product.tag,
    rating: averageRating(product),
    ratingCount: product.ratingCount,
  };
}
