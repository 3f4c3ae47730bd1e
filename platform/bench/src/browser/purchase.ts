import type { Page } from "@playwright/test";
import type { FoundProduct } from "@poshak/e2e/find-product";
import { BUYER, CartCheckoutPage } from "@poshak/e2e/pages/cart-checkout";
import { CatalogPage } from "@poshak/e2e/pages/catalog";
import { type Fetched, scriptsAndData, watchNetwork } from "./network";
import { type Move, timeMove } from "./time-move";
import { type Vitals, vitalsAfter } from "./vitals";

export interface Purchase {
  /** Of the whole purchase, which is one document. */
  vitals: Vitals;
  /** All that the product page fetched by itself. */
  scripts: Fetched[];
  toCart: Move;
}

/** From a link to a product until its order is confirmed. */
export async function purchase(
  page: Page,
  origin: string,
  product: FoundProduct,
): Promise<Purchase> {
  const [catalog, checkout] = [new CatalogPage(page), new CartCheckoutPage(page)];
  const quiet = watchNetwork(page);
  await page.goto(origin + product.path, { waitUntil: "commit" });
  await vitalsAfter(page, "liveAt");
  await quiet();
  const scripts = (await scriptsAndData(page)).filter(({ url }) => url.endsWith(".js"));

  await catalog.addToCart({ size: product.size });
  await quiet();
  const toCart = await timeMove(page, "/cart", "mf-cart-checkout");
  await quiet();
  await checkout.link("Checkout").click();
  await checkout.fillIn(BUYER);
  await checkout.placeButton.click();
  await page.waitForSelector('[data-part="mf-orders"] h1');
  return { vitals: await vitalsAfter(page, "liveAt"), scripts, toCart };
}
