import { MAX_PICKED_PRODUCTS } from "poshak/shared/contracts/product-list";
import { createStore, type Store } from "poshak/shared/runtime/stored";

/** Only what identifies a product is kept, so its price and stock are never out of date. */
export interface SavedProduct {
  id: number;
  sku: string;
}

const MAX_RECENT = 9;
const MAX_ID = 2 ** 31 - 1;

export const wishlist: Store<SavedProduct[]> = savedList("wishlist", MAX_PICKED_PRODUCTS);
export const recentlyViewed: Store<SavedProduct[]> = savedList("recently-viewed", MAX_RECENT);

export function withFirst(list: SavedProduct[], { id, sku }: SavedProduct): SavedProduct[] {
  return [{ id, sku }, ...without(list, id)];
}

export function without(list: SavedProduct[], id: number): SavedProduct[] {
  return list.filter((saved) => saved.id !== id);
}

/** Latest first. The oldest entry makes room for a new one. */
function savedList(key: string, max: number): Store<SavedProduct[]> {
  return createStore({
    key,
    read: (stored) => (Array.isArray(stored) ? stored.filter(isSaved).slice(0, max) : []),
  });
}

function isSaved(entry: Partial<SavedProduct> | null): entry is SavedProduct {
  const id = entry?.id ?? -1;
  return Number.isInteger(id) && id >= 0 && id <= MAX_ID && typeof entry?.sku === "string";
}
