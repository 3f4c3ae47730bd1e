import { expect } from "@playwright/test";
import { untilLive } from "../checks";
import { crossing } from "./kit/crossing";
import { test } from "./kit/test";

const HEART = { name: "Wishlist" };
const EMPTY = "Your wishlist is empty";

export function wishlist(): void {
  test.beforeEach(({ backend }) => backend.needExtras("the wishlist"));

  test(
    "a product saved on its page stays in the wishlist until it is taken out",
    crossing("product", "wishlist"),
    async ({ page, shopper, wares }) => {
      const { product } = await wares.item();
      await shopper.visit(product.path);
      await shopper.main.getByRole("button", HEART).first().click();
      await shopper.frame.header.getByRole("link", HEART).click();
      await expect(shopper.catalog.names).toHaveText([product.name]);
      await page.reload();
      await untilLive(page);
      await shopper.tileOf(product).getByRole("button", HEART).click();
      await expect(shopper.main).toContainText(EMPTY);
    },
  );

  test(
    "a heart in a listing fills the wishlist in another tab",
    crossing("listing", "wishlist"),
    async ({ shopper, wares }) => {
      const { path, item } = await wares.listed();
      const other = await shopper.inNewTab();
      await Promise.all([shopper.visit(path), other.visit("/wishlist")]);
      await expect(other.main).toContainText(EMPTY);
      const heart = shopper.tileOf(item.product).getByRole("button", HEART);
      await heart.click();
      await expect(heart).toHaveAttribute("aria-pressed", "true");
      await other.tileOf(item.product).getByRole("button", HEART).click();
      await expect(heart).toHaveAttribute("aria-pressed", "false");
    },
  );
}
