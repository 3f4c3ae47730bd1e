import { nameKey } from "poshak/shared/contracts/product-draft";
import type { ListOptions, ListSource, Sort } from "poshak/shared/contracts/product-list";
import type { Database } from "../core/tables";
import type { CurrentPrice } from "../sales/current-price";
import type { ProductSearch } from "../search/product-search";
import type { ListedCategory } from "./groupings";
import { averageRating, type ListedColour, type ListedProduct } from "./listed-product";
import type { LiveCatalog } from "./live-catalog";
import { ProductFilter } from "./product-filter";

const DEFAULT_PAGE_SIZE = 24;

export interface Shelves {
  db: Database;
  catalog: LiveCatalog;
  search: ProductSearch;
}

export interface Selection {
  products: ListedProduct[];
  /** Whether the order means something: a search's ranking or a section's arrangement. */
  isOrdered: boolean;
  /** Whether a search asked for this colour. */
  isAskedFor?(colour: ListedColour): boolean;
}

export interface ListEntry {
  product: ListedProduct;
  current: CurrentPrice;
}

type Comparison = (a: ListEntry, b: ListEntry) => number;

const newest: Comparison = (a, b) =>
  b.product.createdAt - a.product.createdAt || b.product.id - a.product.id;

const newestInStock: Comparison = (a, b) =>
  Math.sign(b.product.stock) - Math.sign(a.product.stock) || newest(a, b);

const COMPARISONS: Record<Sort, Comparison> = {
  newest,
  "price-asc": (a, b) => a.current.price - b.current.price || newest(a, b),
  "price-desc": (a, b) => b.current.price - a.current.price || newest(a, b),
  rating: (a, b) =>
    (averageRating(b.product) ?? 0) - (averageRating(a.product) ?? 0) ||
    b.product.ratingCount - a.product.ratingCount ||
    newest(a, b),
};

export async function selectProducts(
  { db, catalog, search }: Shelves,
  source: ListSource,
): Promise<Selection> {
  if ("searchParam" in source) return search.find(source.searchParam);
  if ("sectionId" in source) {
    const placings = await db
      .selectFrom("sectionProducts")
      .select("productId")
      .where("sectionId", "=", source.sectionId)
      .orderBy("position")
      .orderBy("productId")
      .execute();
    const products = placings.flatMap(({ productId }) => catalog.products.get(productId) ?? []);
    return { products, isOrdered: true };
  }
  const categoryIds = new Set(
    "menu" in source ? categoriesOf(catalog, source.menu).map(({ id }) => id) : [source.categoryId],
  );
  const products = [...catalog.products.values()];
  return { products: products.filter((one) => categoryIds.has(one.categoryId)), isOrdered: false };
}

export function categoriesOf(catalog: LiveCatalog, menu: string): ListedCategory[] {
  return [...catalog.categories.values()].filter((one) => nameKey(one.menu) === nameKey(menu));
}

/** Without `page` and `pageSize`, the page is the whole list. */
export function listProducts(
  catalog: LiveCatalog,
  { products, isOrdered, isAskedFor }: Selection,
  options: ListOptions,
): { entries: (ListEntry & { matched: ListedColour | undefined })[]; total: number } {
  const filter = new ProductFilter(options);
  const passing = products
    .map((product) => ({ product, current: catalog.priceOf(product) }))
    .filter(({ product, current }) => filter.passes(product, current.price));
  if (options.sort) passing.sort(COMPARISONS[options.sort]);
  else if (!isOrdered) passing.sort(newestInStock);

  const size = options.pageSize ?? (options.page ? DEFAULT_PAGE_SIZE : passing.length);
  const start = ((options.page ?? 1) - 1) * size;
  const entries = passing.slice(start, start + size).map((entry) => {
    const fitting = entry.product.colours.filter(filter.fits);
    const searched = isAskedFor && fitting.find(isAskedFor);
    return { ...entry, matched: searched ?? (filter.asksForVariant ? fitting[0] : undefined) };
  });
  return { entries, total: passing.length };
}
