import { DEFAULT_SETTINGS } from "../contracts/default-settings";
import { type Shop, shopSchema } from "../contracts/shop";
import type { Api } from "../contracts/transport";
import { call } from "./call";

/** What the storefront assumes of a backend that does not describe itself. */
export const plainShop: Shop = {
  ...DEFAULT_SETTINGS,
  features: { extras: false, stripeKey: null, sslcommerz: false },
};

export function fetchShop(api: Api): Promise<Shop> {
  return call(api, { path: "/api/v1/shop" }, shopSchema);
}
