import { expect } from "@playwright/test";
import { POISHA_PER_TAKA } from "poshak/shared/contracts/money";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import { variantPath } from "poshak/shared/contracts/variant-path";
import { untilLive } from "../checks";
import { crossing } from "./kit/crossing";
import { exactly } from "./kit/shopper";
import { test } from "./kit/test";

export function cart(): void {
  test(
    "an empty cart says so, and does not go to the checkout",
    crossing("cart"),
    async ({ page, shopper, deployment }) => {
      await shopper.visit("/cart");
      await expect(shopper.main).toContainText("Your cart is empty");
      await shopper.checkout.button("Checkout").click();
      await shopper.expectToast("Please Select Product");
      await expect(page).toHaveURL(deployment.addressOf("/cart"));
    },
  );

  test(
    "the total follows the quantity, and outlives a reload",
    crossing("cart"),
    async ({ page, shopper, wares }) => {
      const { checkout } = shopper;
      const item = await wares.item(({ size }) => size.stock > 1, "No size has two in stock.");
      await shopper.arriveWith(item, "/cart");
      await checkout.button("Increase quantity").click();
      await shopper.expectBag(2);
      await page.reload();
      await expect(checkout.amount("Sub Total")).toHaveText(exactly(item.size.price * 2));
      await checkout.button("Decrease quantity").click();
      await expect(checkout.amount("Sub Total")).toHaveText(exactly(item.size.price));
    },
  );

  test("the quantity stops at the stock", crossing("cart"), async ({ shopper, wares }) => {
    const item = await wares.item(
      ({ size }) => size.stock < ORDER_LIMITS.quantity,
      "No size has a stock that one order could use up.",
    );
    await shopper.arriveWith(item, "/cart", item.size.stock);
    await shopper.checkout.button("Increase quantity").click();
    await shopper.expectToast("available in stock!");
    await expect(shopper.checkout.amount("Sub Total")).toHaveText(
      exactly(item.size.price * item.size.stock),
    );
  });

  test(
    "what one tab adds, another shows and can remove",
    crossing("product", "cart"),
    async ({ shopper, wares }) => {
      const item = await wares.item();
      const other = await shopper.inNewTab();
      await Promise.all([shopper.visit(item.product.path), other.visit("/cart")]);
      await shopper.add(item);
      await other.expectBag(1);
      await other.checkout.press(item.product.name, "Remove");
      await expect(other.main).toContainText("Your cart is empty");
      await shopper.expectBag(0);
    },
  );

  test(
    "a price that has changed since is corrected aloud",
    crossing("cart"),
    async ({ shopper, wares }) => {
      const item = await wares.item();
      const earlier = { ...item.size, price: item.size.price + POISHA_PER_TAKA };
      await shopper.arriveWith({ ...item, size: earlier }, "/cart");
      await expect(shopper.main).toContainText("The price changed");
      await expect(shopper.checkout.amount("Sub Total")).toHaveText(exactly(item.size.price));
    },
  );

  test(
    "Add to Cart counts once when it is pressed before the scripts arrive",
    crossing("product"),
    async ({ page, shopper, wares, faults }) => {
      const item = await wares.item();
      const release = await faults.delay("shell");
      await page.goto(variantPath(item.product.path, { colour: item.colour.name }), {
        waitUntil: "commit",
      });
      await shopper.option("Size", item.size).check();
      await shopper.catalog.addButton.click();
      release();
      await untilLive(page);
      await shopper.expectToast("Product Added");
      await shopper.expectBag(1);
    },
  );

  test(
    "the mini-cart shows the cart, and leads to the checkout",
    crossing("product", "checkout"),
    async ({ shopper, wares, deployment }) => {
      deployment.needFiller("mf-cart-checkout", "header-actions");
      const { miniCart, miniCartButton } = shopper.frame;
      const item = await wares.item();
      await shopper.arriveWith(item, item.product.path);
      await miniCartButton.click();
      await expect(miniCart.getByRole("listitem")).toContainText([item.product.name]);
      await miniCart.getByRole("link", { name: "Checkout" }).click();
      await expect(shopper.checkout.amount("Sub Total")).toHaveText(exactly(item.size.price));
    },
  );
}
