import { expect } from "@playwright/test";
import { crossing } from "./kit/crossing";
import { test } from "./kit/test";
import { searchText } from "./kit/wares";

export function search(): void {
  test(
    "a search lists what the shop finds, and its address can be shared",
    crossing("search"),
    async ({ page, shopper, wares }) => {
      const text = searchText((await wares.searchable()).product);
      const found = await wares.list({ searchParam: text });
      await shopper.visit("/search");
      await shopper.catalog.search(text);
      await shopper.expectListed(found);

      const friend = await shopper.inNewTab();
      await friend.visit(page.url());
      await expect(friend.catalog.searchField).toHaveValue(text);
      await friend.expectListed(found);
    },
  );

  test(
    "typing suggests products, and one opens",
    crossing("search", "product"),
    async ({ page, shopper, wares }) => {
      const text = searchText((await wares.searchable()).product);
      const [best] = (await wares.list({ searchParam: text })).items;
      await shopper.visit("/search");
      await shopper.catalog.searchField.fill(text);
      await page.getByRole("listbox").getByRole("option").first().click();
      await expect(page).toHaveURL(({ pathname }) => pathname === best?.path);
    },
  );

  test(
    "a search that matches nothing says so, and keeps its text as text",
    crossing("search"),
    async ({ shopper }) => {
      const text = "<b>qzxjvk</b> wqzjxv";
      await shopper.visit("/search");
      await shopper.catalog.search(text);
      await expect(shopper.main.getByText("No Results Found!")).toBeVisible();
      await expect(shopper.catalog.searchField).toHaveValue(text);
      await expect(shopper.main.locator("b", { hasText: "qzxjvk" })).toHaveCount(0);
    },
  );

  test(
    "a search that fails can be tried again",
    crossing("search"),
    async ({ shopper, wares, faults }) => {
      const { product } = await wares.searchable();
      await shopper.visit("/search");
      const mend = await faults.failCall("GetProductBySearchParam");
      await shopper.catalog.search(searchText(product));
      await expect(shopper.main.getByRole("alert")).toBeVisible();
      await mend();
      await shopper.checkout.button("Retry").click();
      await expect(shopper.tileOf(product)).toBeVisible();
    },
  );

  test(
    "a slow search shows that it is under way",
    crossing("search"),
    async ({ shopper, wares, faults }) => {
      const { product } = await wares.searchable();
      await shopper.visit("/search");
      const release = await faults.delayCall("GetProductBySearchParam");
      await shopper.catalog.search(searchText(product));
      await expect(shopper.main.getByText("Loading...")).toBeVisible();
      release();
      await expect(shopper.tileOf(product)).toBeVisible();
      await expect(shopper.main.getByText("Loading...")).toBeHidden();
    },
  );
}
