import { expect, type Page } from "@playwright/test";
import { untilLive, visit } from "../../src/checks";
import { test } from "../../src/test";
import { OXFORD_PATH, shopper } from "../../test/shopper";

const TAGS = ["@mf-catalog", "@mf-cart-checkout"];

function recordRequests(page: Page) {
  const urls: string[] = [];
  page.on("request", (request) => urls.push(request.url()));
  return (pattern: RegExp) => urls.filter((url) => pattern.test(url));
}

test("fonts, scripts and other pictures wait for the main picture", { tag: "@mf-catalog" }, async ({
  page,
}) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  const requested = recordRequests(page);
  let release = () => {};
  const released = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route("**/photos/**", (route) => released.then(() => route.continue()));
  await page.goto(OXFORD_PATH, { waitUntil: "domcontentloaded" });
  await expect(page.getByRole("heading", { level: 1 })).toBeVisible();
  expect(requested(/\.(js|woff2|avif|webp)$/)).toHaveLength(1);

  release();
  await page.clock.resume();
  await untilLive(page);
  await expect.poll(() => requested(/\.woff2$/)).not.toEqual([]);
  await expect.poll(() => requested(/\/photos\//).length).toBeGreaterThan(1);
});

test("the cart's code is fetched after Add to Cart, and the checkout's from the cart", {
  tag: TAGS,
}, async ({ page }) => {
  const { catalog, frame, checkout } = shopper(page);
  const requested = recordRequests(page);
  await visit(page, OXFORD_PATH);
  expect(requested(/mf-cart-checkout/)).toEqual([]);
  await catalog.addToCart({ size: "M" });
  await expect.poll(() => requested(/mf-cart-checkout.*remoteEntry/)).toHaveLength(1);

  await frame.bag.click();
  await expect(checkout.link("Checkout")).toBeVisible();
  await expect.poll(() => requested(/checkout-view\.js/)).toHaveLength(1);
});

test("nothing is fetched ahead under Save-Data", { tag: TAGS }, async ({ page }) => {
  const { catalog, frame } = shopper(page);
  await page.addInitScript(
    `Object.defineProperty(navigator.connection, "saveData", { value: true })`,
  );
  await page.clock.install();
  const requested = recordRequests(page);
  await visit(page, OXFORD_PATH);
  await catalog.addToCart({ size: "M" });
  await frame.bag.hover();
  await page.clock.runFor(2000);
  await expect(frame.bag).toContainText("1");
  expect(requested(/mf-cart-checkout/)).toEqual([]);
});
