import type { ListedCategory } from "../catalog/browsing/groupings";
import { type ListedProduct, shownPictures } from "../catalog/browsing/listed-product";
import type { LiveCatalog } from "../catalog/browsing/live-catalog";

export interface StockedCategory extends ListedCategory {
  products: ListedProduct[];
}

/** The catalogue, in the order in which a shop window would show it. */
export interface Goods {
  /** In stock first, then with a picture, then the newest. */
  products: ListedProduct[];
  /** Those that have a product, the fullest first. */
  categories: StockedCategory[];
  byId: ReadonlyMap<number, ListedProduct>;
}

/** Gives a reader that sorts again only when the catalogue has changed. */
export function goodsOf(catalog: LiveCatalog): () => Promise<Goods> {
  let kept: { version: number; goods: Goods } | undefined;
  return async () => {
    await catalog.refresh();
    if (kept?.version !== catalog.version)
      kept = { version: catalog.version, goods: sort(catalog) };
    return kept.goods;
  };
}

export function pictureOf(product: ListedProduct): string {
  return shownPictures(product, product.lead.colour)[0] ?? "";
}

/**
 * A picture of one of these products, which joins those that are `shown`. It is one that the page
 * does not show yet, if that can be helped. Empty if they have none.
 */
export function borrowPicture(products: ListedProduct[], shown: Set<string>): string {
  const isFresh = (one: ListedProduct): boolean =>
    one.lead.offer.stock > 0 && pictureOf(one) !== "" && !shown.has(pictureOf(one));
  const lender = products.find(isFresh) ?? products.find(pictureOf);
  const picture = lender ? pictureOf(lender) : "";
  shown.add(picture);
  return picture;
}

function sort(catalog: LiveCatalog): Goods {
  const products = [...catalog.products.values()]
    .map((product) => ({
      product,
      rank: 2 * product.lead.offer.stock + (pictureOf(product) ? 1 : 0),
    }))
    .sort(
      (a, b) =>
        b.rank - a.rank || b.product.createdAt - a.product.createdAt || b.product.id - a.product.id,
    )
    .map(({ product }) => product);
  const categories = new Map<number, StockedCategory>();
  for (const [id, category] of catalog.categories)
    categories.set(id, { ...category, products: [] });
  for (const product of products) categories.get(product.categoryId)?.products.push(product);
  return {
    products,
    byId: catalog.products,
    categories: [...categories.values()]
      .filter((category) => category.products.length > 0)
      .sort((a, b) => b.products.length - a.products.length),
  };
}
