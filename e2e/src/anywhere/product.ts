import { expect } from "@playwright/test";
import { formatMoney } from "poshak/shared/text/money";
import { untilLive } from "../checks";
import { crossing } from "./kit/crossing";
import { AT_ONCE, exactly } from "./kit/shopper";
import { test } from "./kit/test";
import { itemsOf } from "./kit/wares";

export function product(): void {
  test(
    "a product's page gives its name, its SKU and the chosen size's price",
    crossing("product"),
    async ({ shopper, wares }) => {
      const item = await wares.item();
      await shopper.visit(item.product.path);
      await expect(shopper.catalog.title).toHaveText(item.product.name);
      await expect(shopper.main).toContainText(item.product.sku);
      await shopper.choose(item);
      await expect(shopper.main).toContainText(formatMoney(item.size.price, "en"));
    },
  );

  test(
    "a link with an old name opens the product at its own address",
    crossing("product"),
    async ({ page, wares }) => {
      const { path } = (await wares.item()).product;
      await page.goto(`${path.replace(/^\/[^/]+/, "/a-former-name")}?fbclid=abc`);
      await untilLive(page);
      await expect(page).toHaveURL(`${path}?fbclid=abc`);
    },
  );

  test("Add to Cart asks for a size first", crossing("product"), async ({ shopper, wares }) => {
    const item = await wares.item(
      ({ product: { colours } }) => colours.every(({ sizes }) => sizes.length > 1),
      "No product in stock has a choice of sizes.",
    );
    await shopper.visit(item.product.path);
    await shopper.catalog.addButton.click();
    await shopper.expectToast("Please select a size");
    await shopper.expectBag(0);
    await shopper.add(item);
  });

  test("the same size is not added twice", crossing("product"), async ({ shopper, wares }) => {
    const item = await wares.item();
    await shopper.visit(item.product.path);
    await shopper.add(item);
    await shopper.catalog.addButton.click();
    await shopper.expectToast("already in cart");
    await shopper.expectBag(1);
  });

  test(
    "a chosen colour outlives a reload",
    crossing("product"),
    async ({ page, shopper, wares }) => {
      const {
        product: { path },
        colour,
      } = await wares.item(
        (item) =>
          item.colour.id !==
          item.product.colours.find(({ sizes }) => sizes.some(({ stock }) => stock > 0))?.id,
        "No product is in stock in two colours.",
      );
      await shopper.visit(path);
      await shopper.option("Colour", colour).check();
      await expect(page).toHaveURL(
        ({ searchParams }) => searchParams.get("colour") === colour.name,
      );
      await page.reload();
      await expect(shopper.option("Colour", colour)).toBeChecked();
    },
  );

  test(
    "a picture loads, and opens larger",
    crossing("product"),
    async ({ page, shopper, wares }) => {
      const {
        product: { path, name },
      } = await wares.item(
        ({ product: { colours } }) => colours.every(({ pictures }) => pictures.length > 0),
        "No product in stock has pictures.",
      );
      await shopper.visit(path);
      const picture = shopper.main.getByAltText(name, { exact: true });
      await expect(picture).not.toHaveJSProperty("naturalWidth", 0);
      await shopper.main.getByRole("button", { name: "Zoom" }).first().click();
      await expect(page.getByRole("dialog").getByRole("img").first()).toBeVisible();
    },
  );

  test(
    "a sold-out product opens, and cannot be bought",
    crossing("product"),
    async ({ shopper, wares }) => {
      const { path, name } = await wares.soldOut();
      await shopper.visit(path);
      await expect(shopper.catalog.title).toHaveText(name);
      await expect(shopper.checkout.button("Out of Stock")).toBeDisabled();
    },
  );

  test(
    "the quick view adds to the cart without leaving the listing",
    crossing("listing"),
    async ({ page, shopper, wares }) => {
      const { path, item } = await wares.listed();
      const { quickView } = shopper.catalog;
      await shopper.visit(path);
      await shopper.tileOf(item.product).getByRole("button", { name: "Quick view" }).click();
      await expect(quickView).toContainText(item.product.name);
      await shopper.choose(item);
      await quickView.getByRole("button", { name: "Add to Cart" }).click();
      await expect(quickView).toBeHidden(AT_ONCE);
      await shopper.expectBag(1);
      await expect(page).toHaveURL(path);
    },
  );

  test(
    "two sizes or colours of one product are two lines in the cart",
    crossing("product", "cart"),
    async ({ shopper, wares }) => {
      const first = await wares.item(
        (item) => itemsOf(item.product).length > 1,
        "No product is in stock in two sizes or colours.",
      );
      const both = itemsOf(first.product).slice(0, 2);
      await shopper.visit(first.product.path);
      for (const [index, item] of both.entries()) await shopper.add(item, index + 1);
      await shopper.frame.bag.click();
      await expect(shopper.checkout.line(first.product.name)).toHaveCount(2);
      const subtotal = both.reduce((sum, { size }) => sum + size.price, 0);
      await expect(shopper.checkout.amount("Sub Total")).toHaveText(exactly(subtotal));
    },
  );
}
