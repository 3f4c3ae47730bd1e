import { expect } from "@playwright/test";
import { expectAccessible, visit } from "poshak/qa/checks";
import { test } from "poshak/qa/test";
import { cartShopper } from "./cart-shopper";

const tag = ["@mf-cart-checkout"];
const OXFORD = "Classic Oxford Shirt";
const CHECK = "Brushed Check Shirt";

test("quantities stop at the stock and at nothing, and an empty cart cannot check out", {
  tag,
}, async ({ page }) => {
  const { frame, checkout, store, lineOf, storedCart } = cartShopper(page);
  await store({ cart: [await lineOf("SH-203", "XL"), await lineOf("SH-201", "M")] });
  await visit(page, "/cart");
  await expect(checkout.link("Continue Shopping")).toHaveAttribute("href", "/men");
  await checkout.press(CHECK, "Increase quantity");
  await checkout.press(CHECK, "Increase quantity");
  await expect(frame.toast("Only 2 items available in stock!")).toBeVisible();
  await expect(checkout.amount("Sub Total")).toHaveText("Tk 5,630.00");
  await expect(checkout.amount("Total")).toHaveText("Tk 5,630.00");

  await checkout.press(OXFORD, "Decrease quantity");
  expect(await storedCart()).toMatchObject([{ PRODUCT_NAME: CHECK, QUANTITY: 2 }]);
  await checkout.press(CHECK, "Remove");
  await checkout.button("Checkout").click();
  await expect(frame.toast("Please Select Product")).toBeVisible();
  await expect(page).toHaveURL("/cart");
  await expectAccessible(page);
});

test("two tabs that add in turn both show all forty, also after a reload", { tag }, async ({
  page,
  context,
}) => {
  const other = await context.newPage();
  const tabs = [cartShopper(page), cartShopper(other)];
  const { store, lineOf } = tabs[0];
  await store({ cart: [await lineOf("SH-206", "M")] });
  await Promise.all([visit(page, "/cart"), visit(other, "/cart")]);
  for (let count = 1; count < 40; count++) {
    const { checkout } = tabs[count % 2];
    await expect(checkout.main.locator("output")).toHaveText(`${count}`);
    await checkout.button("Increase quantity").dispatchEvent("click");
  }
  const total = `Tk ${((await lineOf("SH-206", "M")).PRICE * 40).toLocaleString("en")}.00`;
  for (const reloading of [false, true]) {
    if (reloading) await Promise.all([page.reload(), other.reload()]);
    for (const { frame, checkout } of tabs) {
      await expect(frame.bag).toHaveAccessibleName("Shopping bag, 40 items");
      await expect(checkout.amount("Total")).toHaveText(total);
    }
  }
});
