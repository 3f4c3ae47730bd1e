import { expect } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { test } from "../../src/test";
import { ownerOf } from "../../test/owner";
import { OXFORD, PURCHASE_TAGS, shopper } from "../../test/shopper";

const tag = PURCHASE_TAGS;
const CHECK = "Brushed Check Shirt";

test("corrupt storage crashes no page, and good lines are kept", { tag }, async ({ page }) => {
  const { checkout, orders, store, lineOf, storedCart } = shopper(page);
  const good = await lineOf("SH-201", "M", { GIFT_WRAP: true });
  await store({
    cart: [null, "shirt", { ...good, SIZE: "L", QUANTITY: -2 }, good],
    user: "{broken",
    token: "দুই\nলাইন",
    "personal:checkout": { fullName: 7, cityId: "9999", paymentMethod: "barter" },
    "personal:orders": [{ trackingId: {} }],
    "personal:unpaid-order": "[]",
  });
  await visit(page, "/cart");
  await checkout.press(OXFORD, "Increase quantity");
  expect(await storedCart()).toMatchObject([{ QUANTITY: 2, GIFT_WRAP: true }]);
  await checkout.goToCheckout();
  await checkout.fillIn();
  await checkout.placeButton.click();
  await expect(checkout.main.getByRole("alert")).toHaveText("Select a payment method");
  await checkout.method("Cash on Delivery").check();
  await checkout.placeButton.click();
  await orders.confirmedId();
});

test.describe("when the catalogue changes", () => {
  test.use({ ownShop: {} });

  test("the shopper sees it before any order is made", { tag }, async ({
    page,
    shop,
    request,
    faults,
  }) => {
    const { checkout, orders, store, lineOf, stock } = shopper(page);
    const owner = await ownerOf(shop, request);
    const oxford = await lineOf("SH-201", "M");
    const reprice = (price) =>
      owner.editProduct(oxford.PRODUCT_ID, (product) => {
        for (const size of product.colours[0].sizes) size.price = price;
      });
    const gone = { ...oxford, PRODUCT_ID: 9999, PRODUCT_NAME: "Old Waistcoat", SKU_CODE: "GONE-1" };
    await store({
      cart: [oxford, await lineOf("SH-203", "XL", { QUANTITY: 3, sizeQuantity: 9 }), gone],
    });
    await reprice(1900);

    const mend = await faults.failCall("/Product/", "refused");
    await visit(page, "/cart");
    await expect(checkout.main).toContainText("We could not check today's prices and stock.");
    await mend();
    await checkout.button("Retry").click();
    await expect(checkout.line(OXFORD)).toContainText(
      "The price changed from Tk 1,850 to Tk 1,900.",
    );
    await expect(checkout.line(CHECK)).toContainText("Only 2 items available in stock!");
    await expect(checkout.line("Old Waistcoat")).toContainText("This item is no longer available.");
    await expectAccessible(page);
    await checkout.button("Remove").click();

    await checkout.goToCheckout();
    await checkout.fillIn();
    await checkout.placeButton.click();
    await expect(checkout.main.locator("[data-problem]")).toBeFocused();
    await checkout.button("Change to 2").click();
    await expect(checkout.amount("Total")).toHaveText("Tk 5,760.00");

    await reprice(2000);
    await checkout.placeButton.click();
    await expect(checkout.main).toContainText("The price changed from Tk 1,900 to Tk 2,000.");
    await expect(checkout.amount("Total")).toHaveText("Tk 5,860.00");
    expect(await stock("SH-201", "M")).toBe(40);
    await checkout.placeButton.click();
    await orders.confirmedId();
    await expect(orders.fact("Total Amount")).toHaveText("Tk 5,860.00");
  });
});
