import type { Page } from "@playwright/test";
import { visit } from "../../src/checks";
import { CartCheckoutPage } from "../../src/pages/cart-checkout";
import { CatalogPage } from "../../src/pages/catalog";
import { FramePage } from "../../src/pages/frame";
import { OrdersPage } from "../../src/pages/orders";

/** Opens one document, and goes from a product to a filled-in checkout without loading another. */
export async function reachCheckout(page: Page, product: string, size: string): Promise<void> {
  await visit(page, product);
  await new CatalogPage(page).addToCart({ size });
  await new FramePage(page).bag.click();
  const checkout = new CartCheckoutPage(page);
  await checkout.goToCheckout();
  await checkout.fillIn();
}

export async function placeOrder(page: Page): Promise<void> {
  await new CartCheckoutPage(page).placeButton.click();
  await new OrdersPage(page).confirmedId();
}

/** Collects the releases whose files the page asks for, as `part/release`. */
export function watchReleases(page: Page): Set<string> {
  const loaded = new Set<string>();
  page.on("request", (request) => {
    const release = /\/releases\/([\w-]+\/[\w-]+)\/.*\.(js|css)$/.exec(request.url())?.[1];
    if (release) loaded.add(release);
  });
  return loaded;
}
