import { expect, type Locator, type Page, type Route } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { CartCheckoutPage } from "../../src/pages/cart-checkout";
import { CatalogPage } from "../../src/pages/catalog";
import { FramePage } from "../../src/pages/frame";
import { test } from "../../src/test";

const tag = ["@mf-cart-checkout", "@mf-catalog"];
const OXFORD = "/classic-oxford-shirt/SH-201";

async function overlap(one: Locator, other: Locator) {
  const [a, b] = [(await one.boundingBox())!, (await other.boundingBox())!];
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

/** What has moved on this document by itself, since the given time. */
function shifts(page: Page, since: number) {
  return page.evaluate((time) => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: "layout-shift", buffered: true });
    const entries: any[] = observer.takeRecords().filter(({ startTime }) => startTime >= time);
    return entries.flatMap(({ sources }) => sources.map(({ node }: any) => node?.nodeName));
  }, since);
}

for (const viewport of [
  { width: 360, height: 640 },
  { width: 1280, height: 720 },
]) {
  test.describe(`at ${viewport.width} px`, () => {
    const hasTouch = viewport.width < 500;
    test.use({ viewport, hasTouch });

    test("the mini-cart edits the cart, and leaves Add to Cart in reach", { tag }, async ({
      page,
      context,
    }) => {
      const [frame, catalog] = [new FramePage(page), new CatalogPage(page)];
      const { miniCart, miniCartButton } = frame;
      const press = (target: Locator) => (hasTouch ? target.tap() : target.click());
      const scripts: string[] = [];
      page.on("request", (request) => scripts.push(request.url()));
      const fetched = (part: string) => scripts.filter((url) => url.includes(part));
      await visit(page, OXFORD);
      await expect(miniCartButton).toBeVisible();
      expect(fetched("mf-cart-checkout")).toEqual([]);
      for (const size of ["S", "M", "L"]) await catalog.addToCart({ size });
      await expect(frame.bag).toContainText("3");
      expect(fetched("slots-header-actions")).toEqual([]);

      const before = await catalog.addButton.boundingBox();
      await press(miniCartButton);
      await expect(miniCart.getByRole("listitem")).toHaveCount(3);
      expect(fetched("slots-header-actions")).toHaveLength(1);
      await expect(miniCart.getByText("Delivery is added at checkout.")).toBeInViewport();
      expect(await catalog.addButton.boundingBox()).toEqual(before);
      expect(await overlap(miniCart, catalog.addButton)).toBe(false);
      await expectAccessible(page);
      await press(catalog.addButton);
      await expect(frame.toast("already")).toBeVisible();
      await press(miniCart.getByRole("button", { name: "Increase quantity" }).first());
      await expect(miniCart.getByRole("definition")).toHaveText("Tk 7,400.00");

      const other = await context.newPage();
      await visit(other, "/cart");
      await new CartCheckoutPage(other).button("Decrease quantity").first().click();
      await other.close();
      await expect(miniCart.getByRole("listitem")).toHaveCount(2);

      await page.keyboard.press("Escape");
      await expect(miniCartButton).toBeFocused();
      await expect.poll(() => page.evaluate(() => history.state.dialog)).toBeUndefined();
      await catalog.addButton.evaluate((button) =>
        scrollBy(0, button.getBoundingClientRect().y - 200),
      );
      await page.keyboard.press("Enter");
      await page.keyboard.press("Tab");
      await expect(miniCart.getByRole("button", { name: "Close" })).toBeFocused();
      expect(await overlap(miniCart, catalog.addButton)).toBe(false);
      await page.goBack();
      await expect(miniCart).toBeHidden();

      await press(miniCartButton);
      await press(miniCart.getByRole("link", { name: "Checkout" }));
      await expect(page).toHaveURL("/checkout");
      await expect(miniCart).toBeHidden();
      await page.setViewportSize({ width: 320, height: 640 });
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    });
  });
}

test("suggestions follow a cart and its order, and move nothing on screen", { tag }, async ({
  page,
}) => {
  const [catalog, checkout] = [new CatalogPage(page), new CartCheckoutPage(page)];
  const names = (name: string) =>
    page.getByRole("region", { name }).getByRole("heading", { level: 3 });
  const [suggested, recent] = [names("You may also like"), names("Recently viewed")];
  await visit(page, OXFORD);
  await catalog.open("Denim Trucker Jacket");
  await expect(page).toHaveURL(/denim/);
  await visit(page, OXFORD);
  await catalog.addToCart({ size: "M" });

  // The answer comes while the footer is in sight, so it has to wait.
  const asked = new Promise<Route>((resolve) =>
    page.route("**/api/v1/suggestions?*", resolve, { times: 1 }),
  );
  await visit(page, "/cart");
  const route = await asked;
  await page.evaluate(() => scrollTo(0, 200));
  const since = await page.evaluate(() => performance.now());
  await Promise.all([page.waitForEvent("requestfinished"), route.continue()]);
  await expectAccessible(page);
  await expect(suggested).toHaveCount(0);
  await page.evaluate(() => scrollTo(0, 0));
  await expect(suggested).toHaveCount(4);
  await expect(recent).toHaveText(["Denim Trucker Jacket"]);
  await expect(checkout.link("Checkout")).toBeInViewport();
  expect(await shifts(page, since)).toEqual([]);

  await suggested.first().click();
  await expect(page.getByRole("heading", { name: "Description" })).toBeAttached();
  await page.goBack();
  await expect(suggested.first()).toBeInViewport();

  await checkout.goToCheckout();
  await checkout.fillIn();
  await checkout.placeButton.click();
  await expect(page).toHaveURL(/order-success/);
  expect(await (await page.request.get(page.url())).text()).toContain("You may also like");
  await page.getByRole("main").getByText("Classic Oxford Shirt").scrollIntoViewIfNeeded();
  await expect(suggested).toHaveCount(3);
  await expect(recent).toHaveText(["Denim Trucker Jacket"]);
  expect(await suggested.allTextContents()).not.toContain("Classic Oxford Shirt");
});
