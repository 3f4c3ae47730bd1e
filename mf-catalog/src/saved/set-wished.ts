import type { Poisha } from "poshak/shared/contracts/money";
import { bus } from "poshak/shared/runtime/bus";
import { type SavedProduct, wishlist, withFirst, without } from "./saved-products";

export interface WishedProduct extends SavedProduct {
  name: string;
  price: Poisha;
}

/** Safe to repeat: only a product that is new to the list is published. */
export function setWished(product: WishedProduct, isWished: boolean): void {
  const { id, sku, name, price } = product;
  const isNew = isWished && !wishlist.get().some((saved) => saved.id === id);
  wishlist.update((list) => (isWished ? withFirst(list, product) : without(list, id)));
  // An intent that an earlier release recorded has no name or price.
  if (isNew && name) bus.publish({ type: "wishlist-added", productId: id, sku, name, price });
}
