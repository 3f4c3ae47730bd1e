import { setTimeout } from "node:timers/promises";
import type { Browser } from "@playwright/test";
import type { LocalShop } from "@poshak/e2e/local-shop";
import { type RawReply, send } from "../load/call";
import { openFloor } from "../load/floor";
import { onSlowPhone } from "./slow-phone";
import { vitalsAfter } from "./vitals";

const PAINT_MS = 400;
const OPENING =
  '<!doctype html><meta name="viewport" content="width=device-width,initial-scale=1">';

export interface FloorPage {
  largestPaint(): Promise<number>;
  close(): void;
}

/** Bare HTML that holds only a picture of the shop's, or only a heading if there is no picture. */
export async function openFloorPage(
  browser: Browser,
  shop: LocalShop,
  picture: string,
): Promise<FloorPage> {
  const content = picture
    ? '<img src="/picture" fetchpriority="high" width="100%">'
    : "<h1>Shop</h1>";
  const replies: Record<string, RawReply> = {
    "/": { headers: { "content-type": "text/html" }, body: Buffer.from(OPENING + content) },
  };
  if (picture) replies["/picture"] = await send(shop.url, { path: new URL(picture).pathname });
  const { url, close } = await openFloor({ replies, dataDir: shop.dataDir });
  return {
    close,
    largestPaint: () =>
      onSlowPhone(browser, async (page) => {
        await page.goto(url);
        // Like the shop's pages, it is left alone until it has painted.
        await setTimeout(PAINT_MS);
        return (await vitalsAfter(page, "largestPaint")).largestPaint;
      }),
  };
}
