import { type Shop, shopSchema } from "../contracts/shop";
import type { Api } from "../contracts/transport";
import { call } from "./call";

export function fetchShop(api: Api): Promise<Shop> {
  return call(api, { path: "/api/v1/shop" }, shopSchema);
}
