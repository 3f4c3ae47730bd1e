import { expect } from "@playwright/test";
import { fetchCategories, fetchMenus } from "poshak/shared/api/catalog";
import { NEW_ARRIVAL_SECTION } from "poshak/shared/contracts/product-list";
import { formatMoney } from "poshak/shared/text/money";
import { untilLive } from "../checks";
import { crossing } from "./kit/crossing";
import { need } from "./kit/need";
import { test } from "./kit/test";

/** The most products that one page of a listing holds. */
const PAGE_SIZE = 24;

export function browsing(): void {
  test(
    "New Arrival leads from the home page to its whole collection",
    crossing("home", "section"),
    async ({ shopper, wares }) => {
      const section = await wares.list({ sectionId: NEW_ARRIVAL_SECTION });
      need(section.total > 0, "New Arrival has no products.");
      await shopper.visit("/");
      await shopper.catalog.newArrival.getByRole("link", { name: "See All Collection" }).click();
      await shopper.expectListed(section);
    },
  );

  test(
    "the menu leads through a category to a product",
    crossing("home", "product"),
    async ({ shopper, wares }) => {
      const { frame, catalog } = shopper;
      const open = (await fetchMenus(wares.reader)).filter(({ comingSoon }) => !comingSoon);
      const { product } = await wares.item(async ({ product: { id, menu, category } }) => {
        if (category.id === null || !open.some(({ name }) => name === menu)) return false;
        return (await wares.list({ categoryId: category.id })).items.some((one) => one.id === id);
      }, "No product in stock is known to be in an open menu.");
      await shopper.visit("/");
      await frame.openPanel();
      await frame
        .option(product.menu ?? "")
        .first()
        .click();
      await frame.option(product.category.name).last().click();
      await frame.panel.locator(shopper.linkTo(product)).click();
      await expect(catalog.title).toHaveText(product.name);
      await expect(frame.panel).toBeHidden();
    },
  );

  test(
    "a listing shows the shop's products in order, at their prices",
    crossing("listing"),
    async ({ shopper, wares }) => {
      const listing = await wares.listing();
      await shopper.visit(listing.path);
      await shopper.expectListed(listing);
      const tiles = shopper.catalog.products.getByRole("article");
      for (const [index, { price }] of listing.items.entries()) {
        await expect(tiles.nth(index)).toContainText(formatMoney(price, "en"));
      }
    },
  );

  test(
    "a category narrows a listing, and View All widens it",
    crossing("listing"),
    async ({ page, shopper, wares }) => {
      const listing = await wares.listing();
      const { path, source } = listing;
      const categories = await fetchCategories(wares.reader, source.menu);
      const category = need(
        categories.length > 1 && categories.at(-1),
        `${path} has one category.`,
      );
      await shopper.visit(path);
      await shopper.catalog.category(category.name).click();
      await expect(page).toHaveURL(`${path}?category=${category.id}`);
      await shopper.expectListed(await wares.list({ categoryId: category.id }));
      await shopper.catalog.category("View All").click();
      await expect(page).toHaveURL(path);
      await shopper.expectListed(listing);
    },
  );

  test(
    "a long listing goes on to a second page",
    crossing("listing"),
    async ({ page, shopper, wares }) => {
      const { path, source, total } = await wares.listing();
      need(total > PAGE_SIZE, "Every listing fits on one page.");
      await shopper.visit(path);
      await page.getByRole("link", { name: "Next page" }).click();
      await expect(page).toHaveURL(`${path}?page=2`);
      await shopper.expectListed(await wares.list(source, { page: 2, pageSize: PAGE_SIZE }));
    },
  );

  test(
    "Back from a product returns to the listing, in the same document",
    crossing("listing", "product"),
    async ({ page, shopper, wares }) => {
      const { path, item } = await wares.listed();
      await shopper.visit(path);
      await page.evaluate("window.sameDocument = true");
      await shopper.openTile(item.product);
      await page.goBack();
      await expect(shopper.tileOf(item.product)).toBeInViewport();
      expect(await page.evaluate("window.sameDocument")).toBe(true);
    },
  );

  test(
    "an unknown address is a 404 that leads home",
    crossing("home"),
    async ({ page, errors }) => {
      errors.allow(/404.*\/no\/such\/page\/here/);
      expect((await page.goto("/no/such/page/here"))?.status()).toBe(404);
      await untilLive(page);
      await page.getByRole("link", { name: "Go Back To Home" }).click();
      await expect(page).toHaveURL("/");
    },
  );
}
