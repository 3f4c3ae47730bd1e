import { expect, type Page } from "@playwright/test";
import { visit } from "@poshak/e2e/checks";
import { packageRoot } from "@poshak/e2e/command";
import { AdminPage } from "@poshak/e2e/pages/admin";
import { CartCheckoutPage } from "@poshak/e2e/pages/cart-checkout";
import { CatalogPage } from "@poshak/e2e/pages/catalog";
import { OrdersPage } from "@poshak/e2e/pages/orders";
import { test } from "@poshak/e2e/test";
import { openPinned } from "../src/data/open-pinned";
import type { BrowserState, PinnedBrowsers } from "../src/data/recording";
import { folderOf, pinnedReleases, readJson } from "../src/releases";

const { TEST_DATABASE_URL } = process.env;
const SETTLE = "**/api/v1/order-attempts/settle";
const SERVERS = { SQLite: "", ...(TEST_DATABASE_URL && { PostgreSQL: TEST_DATABASE_URL }) };

/** Makes the browser hold this and nothing else. The cookies lose their dates, which have passed. */
async function become(page: Page, { localStorage: entries, cookies }: BrowserState) {
  await visit(page, "/privacy-policy");
  await page.evaluate((given) => {
    localStorage.clear();
    for (const [key, value] of Object.entries(given)) localStorage.setItem(key, value);
  }, entries);
  await page.context().clearCookies();
  await page.context().addCookies(cookies.map((cookie) => ({ ...cookie, domain: "127.0.0.1" })));
}

async function findEverything(page: Page, shopper: PinnedBrowsers["shopper"]) {
  const [catalog, checkout] = [new CatalogPage(page), new CartCheckoutPage(page)];
  const orders = new OrdersPage(page);
  // The unanswered order cannot be looked up yet, so what was stored is seen as it was.
  await page.route(SETTLE, (route) => route.fulfill({ json: "nonsense" }));
  await visit(page, "/wishlist");
  await expect(catalog.names).toHaveText(shopper.wishlist);
  await visit(page, "/search");
  const recent = page.getByRole("region", { name: "Recently viewed" }).getByRole("article");
  await expect(recent.getByRole("heading")).toHaveText(shopper.recentlyViewed);
  await visit(page, "/order-tracking");
  await expect(orders.pastOrders).toContainText(shopper.pastOrder);
  await visit(page, "/cart");
  for (const name of shopper.cart) await expect(checkout.line(name)).toBeVisible();
  await checkout.goToCheckout();
  const { name, email, phone, address } = shopper.buyer;
  const typed = { "Full Name": name, Email: email, "Phone No.": phone, "Address Line 1": address };
  for (const [label, value] of Object.entries(typed)) {
    await expect(checkout.field(label)).toHaveValue(value);
  }
  await expect(checkout.amount("Total")).toHaveText(shopper.total);

  await expect(checkout.button("Retry")).toBeEnabled();
  await page.unroute(SETTLE);
  const asking = page.waitForRequest(SETTLE);
  await checkout.button("Retry").click();
  expect((await asking).headers().authorization).toBe(`Bearer ${shopper.token}`);
  await expect(checkout.main).toContainText(shopper.unansweredOrder);
  await expect(checkout.main).toContainText("Your cart is empty");
}

for (const release of pinnedReleases()) {
  for (const [engine, server] of Object.entries(SERVERS)) {
    const folder = folderOf(release);
    const { shopper, payer, owner } = readJson<PinnedBrowsers>(folder, "browsers.json");

    test.describe(`release ${release} on ${engine}`, () => {
      test.use({
        // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
        async shop({}, use) {
          const open = await openPinned({ root: packageRoot, folder, from: "database", server });
          await use(open.shop);
          await open.close();
        },
      });

      test("browsers carry on from what they had stored", async ({ page }) => {
        await test.step("a shopper finds everything, and does not order twice", async () => {
          await become(page, shopper);
          await findEverything(page, shopper);
        });

        await test.step("what was paid for leaves the cart", async () => {
          expect(JSON.parse(payer.localStorage.cart)).toHaveLength(1);
          await become(page, payer);
          const asked = page.waitForResponse(/GetOrderbyId/);
          await visit(page, "/cart");
          await asked;
          await expect(page.getByRole("main")).toContainText("Your cart is empty");
        });

        await test.step("the owner is still signed in", async () => {
          await become(page, owner);
          await page.goto("/admin/orders");
          await expect(new AdminPage(page).heading("Orders")).toBeVisible();
        });
      });
    });
  }
}
