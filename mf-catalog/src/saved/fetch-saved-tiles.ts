import { type CatalogReader, fetchProduct } from "poshak/shared/api/catalog";
import { fetchTilesById } from "poshak/shared/api/catalog-extras";
import type { Product, ProductTile } from "poshak/shared/api/catalog-model";
import { openingOffer } from "../buying/opening-offer";
import type { SavedProduct } from "./saved-products";

/** A backend without extras has no call for several products, so it is asked for each. */
export async function fetchSavedTiles(
  reader: CatalogReader,
  saved: SavedProduct[],
  hasExtras: boolean,
): Promise<ProductTile[]> {
  const ids = saved.map(({ id }) => id);
  const colourIds = saved.flatMap(({ colourId }) => colourId ?? []);
  if (hasExtras) return fetchTilesById(reader, ids, colourIds);
  const products = await Promise.all(saved.map(({ sku }) => fetchProduct(reader, sku)));
  return products.flatMap((product, at) => (product ? tileOf(product, saved[at]?.colourId) : []));
}

function tileOf(product: Product, colourId: number | undefined): ProductTile {
  const { id, sku, name, path, tag, rating, colours } = product;
  const asked = colours.find((one) => one.id === colourId);
  const opening = openingOffer(product, { colour: asked?.name });
  return {
    ...{ id, sku, name, path, tag, rating },
    price: opening.price,
    pictures: colours.find((one) => one.id === opening.colourId)?.pictures ?? [],
    soldOut: opening.soldOut,
    earlierPrice: opening.earlierPrice,
    wished: false,
    colourCount: colours.length,
    colour: asked?.name ?? null,
    colourId: asked?.id,
  };
}
