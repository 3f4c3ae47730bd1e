import { chromium, expect, type Page } from "@playwright/test";
import { visit } from "@poshak/e2e/checks";
import { DESKTOP } from "@poshak/e2e/config";
import { findBrowser } from "@poshak/e2e/find-browser";
import { AdminPage } from "@poshak/e2e/pages/admin";
import { BUYER, CartCheckoutPage } from "@poshak/e2e/pages/cart-checkout";
import { CatalogPage } from "@poshak/e2e/pages/catalog";
import { OrdersPage } from "@poshak/e2e/pages/orders";
import type { BrowserState, PinnedBrowsers } from "../data/recording";
import { OWNER } from "./shopkeeper";

const SHIRT = { name: "Oxford Shirt", path: "/oxford-shirt/SH-01" };
const PANJABI = { name: "Cotton Panjabi", path: "/cotton-panjabi/PJ-01" };
const TOKEN = "a-backends-token";

/** Uses the shop in Chromium, and gives what that left in storage. `pay` pays for an order. */
export async function recordBrowsers(
  baseURL: string,
  pay: (orderId: string) => Promise<void>,
): Promise<PinnedBrowsers> {
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const newPage = (): Promise<Page> => browser.newPage({ baseURL, viewport: DESKTOP });
  try {
    const shopper = await recordShopper(await newPage());
    const payer = await recordPayer(await newPage(), pay);
    const office = await newPage();
    await new AdminPage(office).signIn(OWNER);
    return { shopper, payer, owner: await stateOf(office) };
  } finally {
    await browser.close();
  }
}

async function recordShopper(page: Page): Promise<PinnedBrowsers["shopper"]> {
  const checkout = new CartCheckoutPage(page);
  await visit(page, "/men");
  await new CatalogPage(page).press(PANJABI.name, "Wishlist");
  // Poshak has no login for shoppers. These two keys are what a backend's own login writes.
  await page.evaluate((token) => {
    localStorage.setItem("user", JSON.stringify({ USER_ID: 7, NAME: "Test Shopper" }));
    localStorage.setItem("token", token);
  }, TOKEN);

  await goToCheckout(page, [SHIRT]);
  await checkout.placeButton.click();
  const pastOrder = await new OrdersPage(page).confirmedId();

  await goToCheckout(page, [SHIRT, PANJABI]);
  const total = await checkout.amount("Total").innerText();
  let unansweredOrder = "";
  await page.route("**/api/Order/AddOrder", async (route) => {
    unansweredOrder = (await (await route.fetch()).json()).Tracking;
    await route.abort();
  });
  await checkout.placeButton.click();
  await checkout.main.getByText("We could not confirm that your order reached us.").waitFor();

  return {
    ...(await stateOf(page)),
    buyer: BUYER,
    token: TOKEN,
    wishlist: [PANJABI.name],
    recentlyViewed: [PANJABI.name, SHIRT.name],
    cart: [SHIRT.name, PANJABI.name],
    total,
    pastOrder,
    unansweredOrder,
  };
}

async function recordPayer(
  page: Page,
  pay: (orderId: string) => Promise<void>,
): Promise<BrowserState> {
  const checkout = new CartCheckoutPage(page);
  await goToCheckout(page, [SHIRT]);
  await checkout.method("SSLCommerz").check();
  await checkout.placeButton.click();
  await checkout.payButton.waitFor();
  const state = await stateOf(page);
  const orderId = page.url().split("/").at(-1) ?? "";
  await page.close();
  await pay(orderId);
  return state;
}

async function goToCheckout(page: Page, products: { path: string }[]): Promise<void> {
  for (const { path } of products) {
    await visit(page, path);
    await new CatalogPage(page).addToCart({ size: "L" });
  }
  const checkout = new CartCheckoutPage(page);
  await visit(page, "/cart");
  await expect(checkout.main.locator("tbody")).toHaveCount(products.length);
  await checkout.goToCheckout();
  await checkout.fillIn();
}

async function stateOf(page: Page): Promise<BrowserState> {
  const cookies = await page.context().cookies();
  return {
    localStorage: await page.evaluate(() => ({ ...localStorage })),
    cookies: cookies.map(({ name, value, path }) => ({ name, value, path })),
  };
}
