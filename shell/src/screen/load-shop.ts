import { isApiError } from "poshak/shared/api/api-error";
import { fetchShop } from "poshak/shared/api/shop";
import { plainShop } from "poshak/shared/contracts/default-settings";
import type { Shop } from "poshak/shared/contracts/shop";
import type { Api } from "poshak/shared/contracts/transport";
import type { PageData } from "./page-data";

/** It may be any label's, so it has none of the demo's menus, pictures or home page. */
const UNREACHED_SHOP: Shop = {
  ...plainShop,
  menus: [],
  video: { url: "", poster: "" },
  features: { ...plainShop.features, blocks: true },
};

/** A backend that lacks the call is a plain shop. One that is down is an unknown shop. */
export async function loadShop(
  api: Api,
  fetch = fetchShop,
): Promise<Pick<PageData, "shop" | "shopKnown">> {
  try {
    return { shop: await fetch(api), shopKnown: true };
  } catch (error) {
    const status = isApiError(error) ? error.status : undefined;
    // Some backends answer an unknown call with a refusal or a page, and never with a 404.
    const isDown = status === undefined || status === 429 || status >= 500;
    return { shop: isDown ? UNREACHED_SHOP : plainShop, shopKnown: status === 404 };
  }
}
