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

test("a move to a page not yet fetched asks for its data beside its code", {
  tag: ["@mf-catalog", "@mf-content"],
}, async ({ page }) => {
  const { catalog, frame } = shopper(page);
  const requested = recordRequests(page);
  await visit(page, "/about-us");

  await test.step("the data is asked for while the code is held back", async () => {
    const asked = page.waitForRequest("**/men");
    await page.route("**/releases/mf-catalog/**", (route) => asked.then(() => route.continue()));
    await frame.footer.getByRole("link", { name: "Men", exact: true }).click();
    await expect(catalog.tile("Classic Oxford Shirt")).toBeVisible();
    expect((await asked).resourceType()).toBe("fetch");
    expect(requested(/\/api\/(?!.*\.svg)/)).toEqual([]);
  });

  const spoilt = {
    "from a newer release": (html: string) =>
      html.replaceAll('"release":"', '"release":"new-').replaceAll("Oxford", "Unknown"),
    "that is not a page": () => "<h1>Sign in to this Wi-Fi</h1>",
  };
  for (const [kind, spoil] of Object.entries(spoilt)) {
    await test.step(`with a document ${kind}, the tab runs its own loader`, async () => {
      await visit(page, "/about-us");
      await page.route(
        "**/men",
        async (route) => route.fulfill({ body: spoil(await (await route.fetch()).text()) }),
        { times: 1 },
      );
      const loaderCall = page.waitForRequest(/GetProductbyMenu/);
      await frame.footer.getByRole("link", { name: "Men", exact: true }).click();
      await loaderCall;
      await expect(catalog.tile("Classic Oxford Shirt")).toBeVisible();
    });
  }
});

test("a phone keeps its place in a long list across a reload", { tag: "@mf-catalog" }, async ({
  page,
}) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await visit(page, "/men");
  const last = shopper(page).catalog.names.last();
  await last.scrollIntoViewIfNeeded();
  await page.reload();
  await untilLive(page);
  await expect(last).toBeInViewport();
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
