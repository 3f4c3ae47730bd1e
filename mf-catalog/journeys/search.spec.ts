import { expect } from "@playwright/test";
import { expectAccessible, visit } from "poshak/qa/checks";
import { PHONE } from "poshak/qa/config";
import { CatalogPage } from "poshak/qa/pages/catalog";
import { test } from "poshak/qa/test";

const tag = ["@mf-catalog"];
const SEARCH_CALL = "**/GetProductBySearchParam?*";

test("search runs from its button or Enter, and says when it is loading, empty or failing", {
  tag,
}, async ({ page, faults }) => {
  const catalog = new CatalogPage(page);
  const main = page.getByRole("main");
  await visit(page, "/search");
  await catalog.search("   ");
  await expect(main.getByText("Loading...")).toBeHidden();
  await expect(page).toHaveURL("/search");

  const release = await faults.delayCall("GetProductBySearchParam");
  await catalog.searchField.fill(" shirt ");
  await main.getByRole("button", { name: "Search" }).click();
  await expect(main.getByText("Loading...")).toBeVisible();
  release();
  await expect(page).toHaveURL("/search?q=shirt");
  await expect(catalog.products.getByRole("list")).toHaveCSS(
    "grid-template-columns",
    /^(\S+ ){4}\S+$/,
  );
  await expect(catalog.tile("Black Evening Shirt")).toContainText("Out of Stock");
  await expect(catalog.tile("Gingham Shirt").getByRole("link")).toHaveAttribute(
    "href",
    "/gingham-shirt/SH-206",
  );
  await catalog.category("T-Shirts").click();
  await expect(catalog.names).toHaveCount(3);

  await catalog.search("spaceship");
  await expect(main.getByText("No Results Found!")).toBeVisible();
  await expectAccessible(page);
  await page.goBack();
  await expect(catalog.searchField).toHaveValue("shirt");

  const mend = await faults.failCall("GetProductBySearchParam");
  await catalog.search("পাঞ্জাবি");
  await expect(main.getByRole("alert")).toContainText("No Results Found!");
  await expect(catalog.names).toHaveCount(0);
  await mend();
  await main.getByRole("button", { name: "Retry" }).click();
  await expect(catalog.tile("Festive Silk Panjabi")).toBeVisible();
});

test("suggestions have pictures, and work by keyboard and by touch", { tag }, async ({ page }) => {
  const catalog = new CatalogPage(page);
  const options = page.getByRole("listbox").getByRole("option");
  await page.setViewportSize(PHONE);
  await visit(page, "/search");
  await page.keyboard.type("white oxfrod");
  await expect(options).toHaveText(["Classic Oxford ShirtTk 1,850"]);
  await expect(options.locator("img")).toHaveAttribute("src", /white/);
  await page.keyboard.press("Escape");
  await expect(options).toHaveCount(0);
  await page.keyboard.press("ArrowDown");
  await expect(options).toHaveCount(1);
  await page.keyboard.press("ArrowDown");
  await expect(options).toHaveAttribute("aria-selected", "true");
  await expectAccessible(page);
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL("/classic-oxford-shirt/SH-201?colour=White");

  await page.goBack();
  await catalog.searchField.fill("ging");
  await options.filter({ hasText: "Gingham Shirt" }).click();
  await expect(catalog.title).toHaveText("Gingham Shirt");
});

test("the heart turns red, and fills the wishlist in every tab", { tag }, async ({
  page,
  context,
}) => {
  const catalog = new CatalogPage(page);
  const other = new CatalogPage(await context.newPage());
  const heart = catalog.tile("Classic Oxford Shirt").getByRole("button", { name: "Wishlist" });
  await visit(page, "/men");
  await page.evaluate(() =>
    localStorage.setItem("wishlist", '[null, {"id": 9999, "sku": "GONE"}, 7]'),
  );
  await visit(other.page, "/wishlist");
  await expect(other.page.getByText("Your wishlist is empty")).toBeVisible();

  await heart.click();
  await expect(heart.locator("svg")).toHaveCSS("fill", "rgb(210, 31, 38)");
  await catalog.press("Stretch Chinos", "Wishlist");
  await expect(other.names).toHaveText(["Stretch Chinos", "Classic Oxford Shirt"]);
  await expectAccessible(other.page);

  await other.press("Classic Oxford Shirt", "Wishlist");
  await expect(heart).toHaveAttribute("aria-pressed", "false");
  await other.page.reload();
  await expect(other.names).toHaveText(["Stretch Chinos"]);
});

test("the backend's own isWish flag fills the heart too", { tag }, async ({ page }) => {
  const catalog = new CatalogPage(page);
  await page.route(SEARCH_CALL, async (route) => {
    const items = await (await route.fetch()).json();
    await route.fulfill({ json: items.map((item: object) => ({ ...item, isWish: true })) });
  });
  await visit(page, "/search");
  await catalog.search("gingham");
  await expect(
    catalog.products.getByRole("button", { name: "Wishlist", pressed: true }),
  ).toHaveCount(1);
});
