import { type Shop, shopSchema } from "../contracts/shop";
import type { Api } from "../contracts/transport";
import { call } from "./call";

/** The shop as it is now. A page's own `shop` is as old as its document. */
export function fetchShop(api: Api): Promise<Shop> {
  return call(api, { path: "/api/v1/shop" }, shopSchema);
}
