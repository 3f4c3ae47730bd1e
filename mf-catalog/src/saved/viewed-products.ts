import { createStore, type Store } from "poshak/shared/runtime/stored";
import { createPersonalStore } from "poshak/shared/storage/personal-store";
import { readSaved, type SavedProduct } from "./saved-products";

const MAX_RECENT = 9;
const read = (stored: unknown): SavedProduct[] => readSaved(stored, MAX_RECENT);

export const recentlyViewed: Store<SavedProduct[]> = createPersonalStore({ name: "viewed", read });

// Earlier releases kept the list where a logout does not erase it, so it moves.
const former = createStore({ key: "recently-viewed", read, write: () => null });
former.update((list) => {
  if (list.length > 0) recentlyViewed.update(() => list);
  return [];
});
