import { expect } from "@playwright/test";
import { visit } from "./checks";
import { findProduct } from "./find-product";
import { CartCheckoutPage } from "./pages/cart-checkout";
import { CatalogPage } from "./pages/catalog";
import { FramePage } from "./pages/frame";
import { OrdersPage } from "./pages/orders";
import { test } from "./test";

test("a shopper finds a product, buys it and tracks the order", {
  tag: ["@anywhere", "@mf-catalog", "@mf-cart-checkout", "@mf-orders"],
}, async ({ page }) => {
  const [catalog, checkout, orders] = [
    new CatalogPage(page),
    new CartCheckoutPage(page),
    new OrdersPage(page),
  ];
  const product = await findProduct(page.request);

  await visit(page, "/search");
  await catalog.search(product.name);
  await catalog.products.locator(`a[href^="${product.path}"]`).first().click();
  await expect(catalog.title).toHaveText(product.name);
  await catalog.addToCart(product);
  await new FramePage(page).bag.click();
  await checkout.goToCheckout();
  await checkout.fillIn();
  await checkout.placeButton.click();
  const trackingId = await orders.confirmedId();

  await visit(page, "/order-tracking");
  await orders.track(trackingId);
  await expect(orders.currentStep).toContainText("Pending");
  await expect(orders.main).toContainText(product.name);
});

test("the home page and every page that the footer links to come alive", {
  tag: ["@anywhere", "@mf-catalog", "@mf-orders", "@mf-content"],
}, async ({ page }) => {
  await visit(page, "/");
  const links = new FramePage(page).footer.locator('a[href^="/"]');
  const paths = await links.evaluateAll((all) =>
    all.map((link) => (link as HTMLAnchorElement).pathname),
  );
  expect(paths).toContain("/privacy-policy");
  for (const path of paths) {
    await visit(page, path);
    await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  }
});
