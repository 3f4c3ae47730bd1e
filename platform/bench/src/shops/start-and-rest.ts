import { setTimeout } from "node:timers/promises";
import type { LocalShop } from "@poshak/e2e/local-shop";
import { timed } from "../benchmark";
import { send } from "../load/call";
import { residentMegabytes } from "./resident-memory";

/** Long enough for the background job that builds the search index. */
const REST_MS = 4000;

/** From the command's start until it has sent a page. */
export async function timeRestart(shop: LocalShop): Promise<number> {
  await shop.stop();
  return timed(async () => {
    await shop.start();
    await send(shop.url, { path: "/men" });
  });
}

export async function idleMegabytes(shop: LocalShop): Promise<number> {
  await setTimeout(REST_MS);
  return residentMegabytes(shop);
}
