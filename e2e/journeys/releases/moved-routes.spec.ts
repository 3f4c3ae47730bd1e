import { expect } from "@playwright/test";
import type { Manifest } from "poshak/internal/federation/release";
import { untilLive, visit } from "../../src/checks";
import type { Edits } from "../../src/derive-release";
import { findProduct } from "../../src/find-product";
import { CartCheckoutPage } from "../../src/pages/cart-checkout";
import { CatalogPage } from "../../src/pages/catalog";
import { FramePage } from "../../src/pages/frame";
import { OrdersPage } from "../../src/pages/orders";
import { test } from "../../src/test";
import { Team } from "./team";

test.use({ ownShop: {} });

const moving = (moves: Record<string, string>, redirects = moves): Edits => ({
  manifest: ({ routes, links }: Manifest) => ({
    routes: routes.map((route) => ({ ...route, path: moves[route.path] ?? route.path })),
    links: { ...links!, redirects },
  }),
});

test("a page on the way to a purchase moves only if it leaves a redirect", {
  tag: ["@shell", "@mf-cart-checkout", "@mf-orders"],
}, async ({ page, shop }) => {
  const team = new Team(shop);
  const renamed = await team.derive("mf-cart-checkout", moving({ "/cart": "/bag" }, {}));
  expect(await team.refused(["deploy", renamed.folder])).toMatch(
    /mf-cart-checkout would no longer have \/cart, but .*shell links to it/,
  );

  const cart = await team.derive("mf-cart-checkout", moving({ "/cart": "/bag" }));
  // The product page's pattern matches this old address too.
  const orders = await team.derive("mf-orders", moving({ "/order-success/:id": "/thanks/:id" }));
  await team.run(["deploy", cart.folder, orders.folder]);

  const product = await findProduct(page.request);
  const checkout = new CartCheckoutPage(page);
  await visit(page, product.path);
  await new CatalogPage(page).addToCart(product);
  await new FramePage(page).bag.click();
  await expect(page).toHaveURL(/\/bag$/);
  await page.goBack();
  await expect(page).toHaveURL(new RegExp(product.sku));
  await page.goForward();
  await untilLive(page);
  await checkout.goToCheckout();
  await checkout.fillIn();
  const asked: string[] = [];
  page.on("request", (request) => asked.push(request.url()));
  await checkout.placeButton.click();
  await expect(page).toHaveURL(/\/thanks\/[\w-]+$/);
  await expect(new OrdersPage(page).main).toContainText(page.url().split("/").at(-1)!);
  expect(asked.filter((url) => url.includes("GetProductbycodeName"))).toEqual([]);

  await visit(page, "/bn/cart?from=sms#top");
  await expect(page).toHaveURL(/\/bn\/bag\?from=sms#top$/);
});
