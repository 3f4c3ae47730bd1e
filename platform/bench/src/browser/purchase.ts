import type { Page } from "@playwright/test";
import type { FoundProduct } from "@poshak/e2e/find-product";
import { BUYER, CartCheckoutPage } from "@poshak/e2e/pages/cart-checkout";
import { CatalogPage } from "@poshak/e2e/pages/catalog";
import { arrive } from "./arrive";
import { type Fetched, scriptsAndData } from "./network";
import { type Move, timeMove } from "./time-move";
import { touch, type } from "./touch";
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
  const quiet = await arrive(page, origin + product.path);
  const scripts = (await scriptsAndData(page)).filter(({ url }) => url.endsWith(".js"));

  await touch(catalog.option(product.size));
  await touch(catalog.addButton);
  await quiet();
  const toCart = await timeMove(page, "/cart", "mf-cart-checkout");
  await quiet();
  await touch(checkout.link("Checkout"));
  await checkout.field("Full Name").fill(BUYER.name);
  await checkout.field("Email").fill(BUYER.email);
  await type(checkout.field("Phone No."), BUYER.phone);
  await checkout.field("Town/City").selectOption({ label: BUYER.city });
  await checkout.field("Address Line 1").fill(BUYER.address);
  await touch(checkout.terms);
  await touch(checkout.placeButton);
  await page.waitForSelector('[data-part="mf-orders"] h1');
  return { vitals: await vitalsAfter(page, "liveAt"), scripts, toCart };
}
