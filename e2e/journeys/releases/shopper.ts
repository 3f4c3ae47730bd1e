import { expect, type Page } from "@playwright/test";
import { untilLive, visit } from "../../src/checks";
import { CatalogPage } from "../../src/pages/catalog";
import { FramePage } from "../../src/pages/frame";

/** Opens one document, and goes from a product to a filled-in checkout without loading another. */
export async function reachCheckout(page: Page, product: string, size: string): Promise<void> {
  await visit(page, product);
  await new CatalogPage(page).addToCart({ size });
  await new FramePage(page).bag.click();
  await page.getByRole("main").getByText("Checkout", { exact: true }).click();
  await page.getByLabel("Full Name").fill("Test Shopper");
  await untilLive(page);
  await page.getByRole("main").getByLabel("Email").fill("shopper@example.com");
  await page.getByLabel("Phone No.").fill("01712345678");
  await page.getByRole("radio", { name: "Cash on Delivery" }).check();
  await page.getByRole("checkbox", { name: "I Agree all terms" }).check();
}

export async function placeOrder(page: Page): Promise<void> {
  await page.getByRole("button", { name: "Place to Order" }).click();
  await expect(page.getByRole("heading", { name: "Order Placed Successfully!" })).toBeVisible();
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
