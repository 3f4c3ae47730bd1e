import { expect } from "@playwright/test";
import { expectAccessible, visit } from "poshak/qa/checks";
import { PHONE } from "poshak/qa/config";
import { CatalogPage } from "poshak/qa/pages/catalog";
import { FramePage } from "poshak/qa/pages/frame";
import { test } from "poshak/qa/test";

const tag = ["@mf-catalog"];

test("a listing shows tiles, and filters, sorts and pages through its address", { tag }, async ({
  page,
}) => {
  const catalog = new CatalogPage(page);
  await visit(page, "/men");
  await expect(catalog.names).toHaveCount(24);
  await expect(catalog.names.first()).toHaveText("Jamdani Motif Panjabi");
  await expect(catalog.tile("Classic Oxford Shirt")).toContainText(
    /Tk 1,850.*\( 1,230 \).*Hot Sale/,
  );
  await expect(catalog.tile("Linen Band Collar Shirt")).toContainText("NEW");
  await expect(catalog.tile("Brushed Check Shirt")).toContainText(/Tk 1,890WasTk 2,100.*10% OFF/);
  await expect(catalog.tile("River Boat Tee")).not.toContainText("(");

  await page.getByRole("link", { name: "Next page" }).click();
  await expect(page).toHaveURL("/men?page=2");
  await expect(catalog.names).toHaveCount(3);
  await expect(catalog.title).toBeInViewport();
  const soldOut = catalog.tile("Black Evening Shirt");
  await expect(soldOut).toContainText("Out of Stock");
  await expect(soldOut.getByRole("link")).toHaveCount(0);
  await expect(soldOut.getByRole("button", { name: "Add to Cart" })).toBeDisabled();
  await expect(soldOut.locator("picture").locator("..")).toHaveCSS("opacity", "0.5");

  await catalog.category("Shirts").click();
  await expect(catalog.names).toHaveCount(7);
  await catalog.openFilters();
  const sizes = catalog.products.getByRole("group", { name: "Size" }).locator("label");
  await expect(sizes).toHaveText(["S (5)", "M (6)", "L (6)", "XL (6)", "XXL (5)"]);
  await catalog.filter("S (5)").check();
  await expect(catalog.names).toHaveCount(5);
  await expectAccessible(page);
  await page.getByLabel("Highest price").fill("1900");
  await page.getByRole("button", { name: "Show results" }).click();
  await expect(catalog.names).toHaveCount(3);
  await page.getByLabel("Sort by").selectOption("Price: low to high");
  await expect(page).toHaveURL("/men?category=2&size=S&maxPrice=1900&sort=price-asc");
  const cheapestFirst = ["Leaf Print Summer Shirt", "Gingham Shirt", "Classic Oxford Shirt"];
  await expect(catalog.names).toHaveText(cheapestFirst);

  await page.getByRole("link", { name: "Remove filter: S" }).click();
  await expect(catalog.names).toHaveCount(4);
  await page.goBack();
  await expect(catalog.names).toHaveText(cheapestFirst);
  await page.getByRole("link", { name: "Clear filters" }).click();
  await expect(catalog.names).toHaveCount(7);
  await catalog.category("View All").click();
  await expect(page).toHaveURL("/men?sort=price-asc");
});

test("on a phone, a spinner covers the wait and Back returns to the same place", { tag }, async ({
  page,
}) => {
  const catalog = new CatalogPage(page);
  await page.setViewportSize({ ...PHONE, width: 320 });
  await visit(page, "/women");
  const crumb = page
    .getByRole("navigation", { name: "Breadcrumb" })
    .getByRole("link", { name: "Woman" });
  await expect(crumb).toHaveAttribute("href", "/women");
  await expectAccessible(page);

  const release = await catalog.holdCalls("GetProductByCategoryId");
  await catalog.category("Kurti").click();
  await expect(catalog.products.getByText("Loading...")).toBeVisible();
  release();
  await expect(catalog.names).toHaveCount(5);
  await expect(catalog.products.getByText("Loading...")).toBeHidden();

  await catalog.tile("Leaf Print Kurti").getByRole("link").hover();
  const place = await page.evaluate("scrollY");
  expect(place).toBeGreaterThan(0);
  await catalog.open("Leaf Print Kurti");
  await page.goBack();
  await expect(catalog.category("Kurti")).toHaveAttribute("aria-pressed", "true");
  expect(await page.evaluate("scrollY")).toBe(place);
});

test("a tile asks for colour and size, unless there is only one", { tag }, async ({ page }) => {
  const catalog = new CatalogPage(page);
  const frame = new FramePage(page);
  const add = catalog.quickView.getByRole("button", { name: "Add to Cart" });
  await visit(page, "/home/new-arrival/1");
  await expect(catalog.title).toHaveText("New Arrival");
  await expect(catalog.names).toHaveCount(8);

  await catalog.press("Classic Oxford Shirt", "Add to Cart");
  await expect(catalog.quickView).toContainText("Tk 1,850");
  await expectAccessible(page);
  await add.click();
  await expect(frame.toast("Please select a size")).toBeVisible();
  await catalog.option("White").check();
  await catalog.option("L").check();
  await add.click();
  await expect(frame.toast("Product Added")).toBeVisible();
  await expect(catalog.quickView).toBeHidden();
  await expect(frame.bag).toContainText("1");

  await catalog.press("Classic Oxford Shirt", "Quick view");
  await catalog.option("White").check();
  await catalog.option("L").check();
  await add.click();
  await expect(frame.toast("Already in cart")).toBeVisible();
  await page.keyboard.press("Escape");
  await expect(
    catalog.tile("Classic Oxford Shirt").getByRole("button", { name: "Quick view" }),
  ).toBeFocused();

  await visit(page, "/men");
  await catalog.press("Handloom Wool Shawl", "Add to Cart");
  await expect(frame.bag).toContainText("2");
  await catalog.press("Handloom Wool Shawl", "Add to Cart");
  await expect(frame.toast("Already in cart")).toBeVisible();
  await expect(frame.bag).toContainText("2");
});

test("any filter in an address gives a list or an empty state", { tag }, async ({ request }) => {
  const long = encodeURIComponent("ক".repeat(600));
  const expected = {
    "page=-1&sort=up&category=x&minPrice=NaN": "27 items",
    "page=999999999": "Gingham Shirt",
    "category=1&size=%00&colour=%ff%": "Nothing matches these filters",
    [`size=${long}&colour=${long}`]: "Nothing matches these filters",
  };
  for (const [search, text] of Object.entries(expected)) {
    const reply = await request.get(`/men?${search}`);
    expect([reply.status(), await reply.text()]).toEqual([
      200,
      expect.stringContaining(`>${text}<`),
    ]);
  }
  for (const path of ["/men?category=999", "/home/nothing/99", "/home/nothing/x"]) {
    expect((await request.get(path)).status()).toBe(404);
  }
});

test.describe("with JavaScript off", () => {
  test.use({ javaScriptEnabled: false, reducedMotion: "reduce" });

  test("shoppers still browse, filter, search and read", { tag }, async ({ page }) => {
    const catalog = new CatalogPage(page);
    await page.goto("/");
    await expect(catalog.newArrival.getByRole("article")).toHaveCount(8);
    await page.goto("/men");
    await catalog.category("Shirts").click();
    await expect(catalog.names).toHaveCount(7);
    await catalog.openFilters();
    await catalog.filter("White (1)").check();
    await page.getByRole("button", { name: "Show results" }).click();
    await expect(catalog.names).toHaveText(["Classic Oxford Shirt"]);
    await catalog.names.click();
    await expect(catalog.title).toHaveText("Classic Oxford Shirt");
    await expect(catalog.option("White")).toBeChecked();
    await expect(page.getByRole("table")).toContainText("Chest");
    await page.goto("/search");
    await catalog.search("jeans");
    await expect(catalog.names.first()).toHaveText("Straight Fit Jeans");
  });
});
