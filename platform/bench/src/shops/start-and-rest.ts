import { setTimeout } from "node:timers/promises";
import type { LocalShop } from "@poshak/e2e/local-shop";
import { timed } from "../benchmark";
import { send } from "../load/call";
import { residentMegabytes } from "./resident-memory";

const REST_MS = 2000;

/** From the command's start until it has sent a page. */
export async function timeRestart(shop: LocalShop): Promise<number> {
  await shop.stop();
  return timed(async () => {
    await shop.start();
    await send(shop.url, { path: "/men" });
  });
}

/** A search waits for the index, so the shop then has all that it keeps and nothing left to do. */
export async function idleMegabytes(shop: LocalShop): Promise<number> {
  await send(shop.url, {
    path: "/api/Product/GetProductBySearchParam?searchParam=shirt&pageSize=1",
  });
  await setTimeout(REST_MS);
  return residentMegabytes(shop);
}
