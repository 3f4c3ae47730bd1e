import { expect } from "@playwright/test";
import { expectAccessible } from "../../src/checks";
import { PHONE } from "../../src/config";
import { test } from "../../src/test";
import { ownerOf } from "../../test/owner";
import { OXFORD, PURCHASE_TAGS, shopper } from "../../test/shopper";

test.use({ ownShop: {}, viewport: PHONE });

test("a coupon lowers the total, follows the cart, and comes off when the shop refuses it", {
  tag: PURCHASE_TAGS,
}, async ({ page, shop, request, errors }) => {
  errors.allow(/coupons\/check/);
  const { checkout, orders, openWithShirt } = shopper(page);
  const owner = await ownerOf(shop, request);
  const open = {
    active: true,
    minimum: 0,
    startsAt: null,
    endsAt: null,
    maxUses: null,
    maxUsesPerPhone: 1,
  };
  await owner.call("POST", "/coupons", {
    ...open,
    code: "EID15",
    minimum: 3000,
    offer: { kind: "percent", percent: 15 },
  });
  async function apply(code) {
    await checkout.field("Coupon code").fill(code);
    await checkout.button("Apply coupon").click();
  }

  await openWithShirt("/checkout");
  await checkout.fillIn();
  await expect(checkout.main).toContainText("Are you missing your coupon code?");
  await expect(checkout.field("Coupon code")).toBeHidden();
  await checkout.button("Click here to add").click();
  await apply("NOPE");
  await expect(checkout.main.getByRole("alert")).toHaveText("This coupon code is not valid.");
  await apply(" eid15 ");
  await expect(checkout.main).toContainText("Coupon EID15 is for orders of Tk 3,000 or more.");
  await expect(checkout.amount("Total")).toHaveText("Tk 1,930.00");

  await checkout.link("Back to Cart").click();
  await checkout.press(OXFORD, "Increase quantity");
  await checkout.goToCheckout();
  await expect(checkout.amount("Discount")).toHaveText("−Tk 555.00");
  await expect(checkout.amount("Total")).toHaveText("Tk 3,225.00");
  await expectAccessible(page);
  await checkout.terms.check();
  await checkout.placeButton.click();
  await orders.confirmedId();
  await expect(orders.fact("Total Amount")).toHaveText("Tk 3,225.00");

  await openWithShirt("/cart");
  await checkout.press(OXFORD, "Increase quantity");
  await checkout.goToCheckout();
  await checkout.fillIn();
  await checkout.button("Click here to add").click();
  await apply("EID15");
  await expect(checkout.amount("Total")).toHaveText("Tk 3,225.00");
  await checkout.placeButton.click();
  await expect(checkout.main.locator("[data-problem]")).toContainText(/coupon/i);
  await expect(checkout.amount("Total")).toHaveText("Tk 3,780.00");
  await expect(checkout.field("Full Name")).not.toHaveValue("");
});
