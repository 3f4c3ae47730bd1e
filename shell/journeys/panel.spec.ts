import { expect } from "@playwright/test";
import { expectAccessible, visit } from "poshak/qa/checks";
import { PHONE } from "poshak/qa/config";
import { FramePage } from "poshak/qa/pages/frame";
import { test } from "poshak/qa/test";

test("hovering leads from a menu to its categories and their products", { tag: "@shell" }, async ({
  page,
}) => {
  const frame = new FramePage(page);
  await visit(page, "/about-us");
  await frame.openPanel();
  await expect(frame.option("MEN")).toHaveAttribute("aria-current", "true");

  await frame.option("WOMEN").hover();
  await expect(frame.panel.getByText("Coming Soon")).toBeVisible();
  await expect(frame.option("Shirts").or(frame.option("Kurti"))).toHaveCount(0);
  await expect(frame.panel.getByRole("link", { name: "View All" })).toHaveCount(0);

  await frame.option("MEN").hover();
  await frame.option("Shirts").hover();
  await expect(frame.card("Classic Oxford Shirt")).toContainText("Tk 1,850");
  await expect(frame.card("Classic Oxford Shirt").locator("img")).toBeVisible();
  const soldOut = frame.card("Black Evening Shirt");
  await expect(soldOut).toContainText("Out of Stock");
  await expect(soldOut.locator("picture")).toHaveCSS("opacity", "0.45");
  await expect(soldOut.getByRole("link")).toHaveCount(0);
  await expectAccessible(page);

  await frame.card("Classic Oxford Shirt").click();
  await expect(page).toHaveURL("/classic-oxford-shirt/SH-201");
  await expect(frame.panel).toBeHidden();

  await frame.openPanel();
  await frame.panel.getByRole("link", { name: "View All" }).click();
  await expect(page).toHaveURL("/men");
  await expect(frame.panel).toBeHidden();
});

test("the panel works by keyboard, and every way of closing it frees the page", {
  tag: "@shell",
}, async ({ page }) => {
  const frame = new FramePage(page);
  await visit(page, "/about-us");
  const ways = [
    () => page.keyboard.press("Escape"),
    () => page.mouse.click(1230, 400),
    () => frame.panel.getByRole("button", { name: "Close" }).click(),
  ];
  for (const close of ways) {
    await frame.menuButton.press("Enter");
    await frame.option("Polos").press("Enter");
    await expect(frame.panel.getByRole("region", { name: "Polos" })).toContainText("Tk");
    await expect(page.locator("html")).toHaveCSS("overflow", "hidden");
    await close();
    await expect(frame.panel).toBeHidden();
    await expect(frame.menuButton).toBeFocused();
    await expect(page.locator("html")).toHaveCSS("overflow", "visible");
  }
});

test.describe("on a phone", () => {
  test.use({ viewport: PHONE, hasTouch: true });

  test("a tap before the page is live opens the panel, which drills down", {
    tag: "@shell",
  }, async ({ page, faults }) => {
    const frame = new FramePage(page);
    const release = await faults.delay("shell");
    await page.goto("/about-us", { waitUntil: "commit" });
    await frame.menuButton.tap();
    await expect(frame.menuButton).toHaveAttribute("aria-busy", "true");
    release();

    await expect(frame.option("Shirts")).toBeVisible();
    await expectAccessible(page);
    await frame.option("Shirts").tap();
    await expect(frame.card("Classic Oxford Shirt")).toBeVisible();
    await expect(frame.option("Shirts")).toBeHidden();
    await expect(frame.option("Back")).toBeFocused();
    await frame.option("Back").tap();
    await expect(frame.option("Shirts")).toBeFocused();
    await frame.option("WOMEN").tap();
    await expect(frame.panel.getByText("Coming Soon")).toBeVisible();
  });
});

/** Of a real product, since resting on a card fetches its page ahead. */
const SKU = "SH-201";

test("a long category goes on, 24 products at a time", { tag: "@shell" }, async ({ page }) => {
  const frame = new FramePage(page);
  const json = Array.from({ length: 50 }, (_, id) => ({
    productId: id + 1,
    productName: `Piece ${id + 1}`,
    sku: SKU,
    basePrice: 5,
    STOCK_QUANTITY: 1,
    variants: [],
  }));
  await page.route(/GetProductbyCategory/, (route) => route.fulfill({ json }));
  await visit(page, "/about-us");
  await frame.openPanel();
  await expect(frame.card("Piece")).toHaveCount(24);
  await frame.option("Show more").press("Enter");
  await expect(frame.card("Piece 25").getByRole("link")).toBeFocused();
  await frame.option("Show more").press("Enter");
  await expect(frame.card("Piece")).toContainText(json.map((item) => item.productName));
  await expect(frame.option("Show more")).toHaveCount(0);
});

test("each column says when it failed, and Retry recovers", { tag: "@shell" }, async ({ page }) => {
  const frame = new FramePage(page);
  await visit(page, "/about-us");
  const bare = { productId: 1, productName: "Bare", sku: SKU, basePrice: 5, STOCK_QUANTITY: 1 };
  await page.route(/GetProductbyCategory/, (route) =>
    route.fulfill({ json: [{ ...bare, variants: [] }] }),
  );
  for (const call of [/GetMenus/, /GetCategoryByMenu/, /GetProductbyCategory/]) {
    await page.route(call, (route) => route.fulfill({ json: { nonsense: true } }), { times: 1 });
  }
  await frame.openPanel();
  for (const recovered of [frame.option("MEN"), frame.option("Shirts"), frame.card("Bare")]) {
    await expect(frame.panel.getByRole("alert")).toContainText("We could not load this.");
    await frame.panel.getByRole("button", { name: "Retry" }).click();
    await expect(recovered).toBeVisible();
  }
  await expect(frame.card("Bare").locator("[data-placeholder]")).toBeVisible();
});
