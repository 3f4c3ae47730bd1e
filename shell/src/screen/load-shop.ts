import { isApiError } from "poshak/shared/api/api-error";
import { fetchShop } from "poshak/shared/api/shop";
import { plainShop } from "poshak/shared/contracts/default-settings";
import type { Api } from "poshak/shared/contracts/transport";
import type { PageData } from "./page-data";

/** A backend that lacks the call is a plain shop. One that is down is an unknown shop. */
export async function loadShop(api: Api): Promise<Pick<PageData, "shop" | "shopKnown">> {
  try {
    return { shop: await fetchShop(api), shopKnown: true };
  } catch (error) {
    const status = isApiError(error) ? error.status : undefined;
    return { shop: plainShop, shopKnown: status === 404 };
  }
}
