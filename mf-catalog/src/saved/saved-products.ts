import { MAX_PICKED_PRODUCTS } from "poshak/shared/contracts/product-list";
import { createStore, type Store } from "poshak/shared/runtime/stored";

/** Only what identifies a product is kept, so its price and stock are never out of date. */
export interface SavedProduct {
  id: number;
  sku: string;
  /** The colour that was on show, if one had been asked for. */
  colourId?: number | undefined;
}

const MAX_ID = 2 ** 31 - 1;

export const wishlist: Store<SavedProduct[]> = createStore({
  key: "wishlist",
  read: (stored) => readSaved(stored, MAX_PICKED_PRODUCTS),
});

export function withFirst(list: SavedProduct[], saved: SavedProduct): SavedProduct[] {
  const { id, sku, colourId } = saved;
  return [{ id, sku, colourId }, ...without(list, id)];
}

export function without(list: SavedProduct[], id: number): SavedProduct[] {
  return list.filter((saved) => saved.id !== id);
}

/** Latest first. The oldest entry makes room for a new one. */
export function readSaved(stored: unknown, max: number): SavedProduct[] {
  return Array.isArray(stored) ? stored.filter(isSaved).slice(0, max) : [];
}

function isSaved(entry: Partial<SavedProduct> | null): entry is SavedProduct {
  return isId(entry?.id) && isId(entry?.colourId ?? 0) && typeof entry?.sku === "string";
}

function isId(id = -1): boolean {
  return Number.isInteger(id) && id >= 0 && id <= MAX_ID;
}
