import { expect } from "@playwright/test";
import { expectAccessible, untilLive, visit } from "../../src/checks";
import { CatalogPage } from "../../src/pages/catalog";
import { FramePage } from "../../src/pages/frame";
import { test } from "./backend-test";

const tag = ["@mf-catalog", "@mf-cart-checkout", "@mf-orders"];
/** Each page, with what it shows once the API answers. */
const PAGES = {
  "/": "Plain Shirt",
  "/men": "Plain Shirt",
  "/home/new-arrival/1": "Plain Polo",
  "/search?q=polo": "Plain Polo",
  "/plain-shirt/PS-1": "Cotton.",
  "/checkout": "Sylhet",
  "/order-tracking?trackingId=NONE": "Order not found",
  "/order-success/NONE": "Order not found",
  "/payment/NONE": "Order not found",
  "/cart": "Plain Polo",
  "/privacy-policy": "12-Oct-2025",
  "/contact-us": "Contact",
};

test.beforeEach(({ errors }) => errors.allow(/status of 5\d\d/, /404.*\/api\/v1\/shop/));

for (const trouble of ["down", "nonsense"] as const) {
  test(`with the API ${trouble}, every page says so and Retry recovers`, { tag }, async ({
    page,
    backend,
  }) => {
    await visit(page, "/plain-polo/PP-2");
    await new CatalogPage(page).addToCart({ size: "M" });
    const main = page.getByRole("main");
    for (const [path, content] of Object.entries(PAGES)) {
      await test.step(path, async () => {
        backend.trouble = trouble;
        await page.goto(path);
        // The cart checks its prices once it is live, and adds a Retry of its own.
        if (path === "/cart") await expect(main.getByRole("alert")).toHaveCount(2);
        const retry = main.getByRole("button", { name: "Retry" }).last();
        await expect(retry).toBeVisible();
        if (path === "/men") await expectAccessible(page);
        backend.trouble = undefined;
        await retry.click();
        await expect(main).toContainText(content);
        await untilLive(page);
        if (path === "/privacy-policy") await expect(main.getByRole("alert")).toHaveCount(0);
      });
    }
  });
}

test("with the API slow, a document and a navigation both give up in time", {
  tag: "@mf-catalog",
}, async ({ page, backend }) => {
  const main = page.getByRole("main");
  backend.trouble = "slow";
  const document = await page.goto("/plain-shirt/PS-1");
  expect(document?.status()).toBe(503);
  await expect(main).toContainText("Something went wrong!");
  backend.trouble = undefined;
  await main.getByRole("button", { name: "Retry" }).click();
  await expect(main).toContainText("Cotton.");

  backend.trouble = "slow";
  await new FramePage(page).footer.getByRole("link", { name: "Men", exact: true }).click();
  await expect(main).toContainText("Something went wrong!", { timeout: 60_000 });
  backend.trouble = undefined;
  await main.getByRole("button", { name: "Retry" }).click();
  await expect(main).toContainText("Plain Polo");
});

test("with the API down, the home page shows nothing of the demo, which the shop may not be", {
  tag: ["@shell", "@mf-content"],
}, async ({ page, backend }) => {
  const main = page.getByRole("main");
  const expectOnlyRetry = async () => {
    await expect(main).toContainText("Something went wrong!");
    await expect(main).not.toContainText("Refined, comfortable");
  };
  backend.trouble = "down";
  const document = await page.goto("/");
  expect(document?.status()).toBe(503);
  expect(await document?.text()).not.toMatch(/\/demo\/|Refined, comfortable/);
  await expectOnlyRetry();

  await visit(page, "/contact-us");
  await page.getByRole("banner").getByRole("link", { name: "Poshak" }).click();
  await expectOnlyRetry();
});
