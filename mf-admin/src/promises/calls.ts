import { fetchShop } from "poshak/shared/api/shop";
import { type Promises, promisesOf } from "poshak/shared/contracts/promises";
import { api } from "poshak/shared/runtime/api";

/** Those of the page's own `shop` are as old as the tab. */
export async function fetchPromises(): Promise<Promises> {
  return promisesOf(await fetchShop(api));
}
