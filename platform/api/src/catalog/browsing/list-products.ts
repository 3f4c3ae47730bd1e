import type { ListOptions, ListSource, Sort } from "poshak/shared/contracts/product-list";
import type { CurrentPrice } from "../sales/current-price";
import { AVAILABILITY, CATALOG, STOCK } from "./catalog-tags";
import { averageRating, type Lead, type ListedProduct, leadOf } from "./listed-product";
import type { LiveCatalog } from "./live-catalog";
import { categoriesOf } from "./offered-menus";
import { ProductFilter, type Searched } from "./product-filter";
import type { Shelves } from "./shelves";

const DEFAULT_PAGE_SIZE = 24;

export interface Selection {
  products: ListedProduct[];
  /** Whether the order means something: a search's ranking or a section's arrangement. */
  isOrdered: boolean;
  searched?: Searched;
}

export interface ListEntry extends Lead {
  product: ListedProduct;
  current: CurrentPrice;
  /** How much of its colour and size was asked for, and so belongs in its link. */
  asked?: "colour" | "size" | undefined;
}

type Comparison = (a: ListEntry, b: ListEntry) => number;

const newest: Comparison = (a, b) =>
  b.product.createdAt - a.product.createdAt || b.product.id - a.product.id;

const newestInStock: Comparison = (a, b) => b.offer.stock - a.offer.stock || newest(a, b);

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

/** A search has none, since it also depends on its index. */
export function tagsOfList(source: ListSource, showsCounts: boolean): string[] | undefined {
  return "searchParam" in source ? undefined : [CATALOG, showsCounts ? STOCK : AVAILABILITY];
}

/** In the order asked for, each in its colour among `colourIds`. Unknown ids are left out. */
export function pickProducts(
  catalog: LiveCatalog,
  ids: number[],
  colourIds: number[],
): ListEntry[] {
  return ids
    .flatMap((id) => catalog.products.get(id) ?? [])
    .map((product) => {
      const picked = leadOf(product.colours.filter(({ id }) => colourIds.includes(id)));
      return toEntry(catalog, product, picked ?? product.lead, picked && "colour");
    });
}

/** Without `page` and `pageSize`, the page is the whole list. */
export function listProducts(
  catalog: LiveCatalog,
  { products, isOrdered, searched }: Selection,
  options: ListOptions,
): { entries: ListEntry[]; total: number } {
  const filter = new ProductFilter(options, searched);
  const passing: ListEntry[] = [];
  for (const product of products) {
    const lead = filter.inCategory(product) && filter.leadOf(product);
    const entry = lead && toEntry(catalog, product, lead, filter.askedOf(product, lead));
    if (entry && filter.inPriceRange(entry.current.price)) passing.push(entry);
  }
  if (options.sort) passing.sort(COMPARISONS[options.sort]);
  else if (!isOrdered) passing.sort(newestInStock);

  const size = options.pageSize ?? (options.page ? DEFAULT_PAGE_SIZE : passing.length);
  const start = ((options.page ?? 1) - 1) * size;
  return { entries: passing.slice(start, start + size), total: passing.length };
}

function toEntry(
  catalog: LiveCatalog,
  product: ListedProduct,
  { colour, offer }: Lead,
  asked: ListEntry["asked"],
): ListEntry {
  return { product, colour, offer, asked, current: catalog.priceOf(product, offer) };
}
