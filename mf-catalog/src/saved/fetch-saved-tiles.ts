import { type CatalogReader, fetchProduct } from "poshak/shared/api/catalog";
import { fetchTilesById } from "poshak/shared/api/catalog-extras";
import type { Product, ProductTile } from "poshak/shared/api/catalog-model";
import type { SavedProduct } from "./saved-products";

/** A backend without extras has no call for several products, so it is asked for each. */
export async function fetchSavedTiles(
  reader: CatalogReader,
  saved: SavedProduct[],
  hasExtras: boolean,
): Promise<ProductTile[]> {
  const ids = saved.map(({ id }) => id);
  if (hasExtras) return fetchTilesById(reader, ids);
  const products = await Promise.all(saved.map(({ sku }) => fetchProduct(reader, sku)));
  return products.flatMap((product) => (product ? [tileOf(product)] : []));
}

function tileOf({ id, sku, name, path, price, tag, rating, colours }: Product): ProductTile {
  return {
    ...{ id, sku, name, path, price, tag, rating },
    pictures: colours[0]?.pictures ?? [],
    soldOut: colours.every(({ sizes }) => sizes.every((size) => size.stock === 0)),
    earlierPrice: null,
    wished: false,
    colourCount: colours.length,
    colour: null,
  };
}
