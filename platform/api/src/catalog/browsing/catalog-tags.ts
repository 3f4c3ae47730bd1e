/*
 * What a reply of the catalogue can depend on. `LiveCatalog` retires each as it takes in a change,
 * so no write has to: whatever can reach a shopper through the API has passed there.
 */

/** Anything but stock: a new revision, or a sale that starts or ends. */
export const CATALOG = "catalog";
/** How many pieces there are of any size. */
export const STOCK = "stock";
/** Whether any size is sold out. */
export const AVAILABILITY = "availability";

export function stockOf(productId: number): string {
  return `${STOCK}:${productId}`;
}
