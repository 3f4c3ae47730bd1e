import { expect } from "@playwright/test";
import { expectAccessible, visit } from "../../src/checks";
import { CartCheckoutPage } from "../../src/pages/cart-checkout";
import { CatalogPage } from "../../src/pages/catalog";
import { FramePage } from "../../src/pages/frame";
import { OrdersPage } from "../../src/pages/orders";
import { test } from "../../src/test";
import { ownerOf } from "../../test/owner";

const tag = ["@mf-cart-checkout"];
const OXFORD = "/classic-oxford-shirt/SH-201";

test.use({ ownShop: {} });

test("a shopper reaches free delivery, and is told when the amount moves", { tag }, async ({
  page,
  shop,
  request,
}) => {
  const [frame, checkout] = [new FramePage(page), new CartCheckoutPage(page)];
  const owner = await ownerOf(shop, request);
  const freeFrom = (freeDeliveryFrom: number) =>
    owner.call("PUT", "/promises", { freeDeliveryFrom });
  const limits = { minimum: null, startsAt: null, endsAt: null, maxUses: 1, maxUsesPerPhone: null };
  const coupon = { code: "RIDE", offer: { kind: "free-delivery" }, active: true };
  await owner.call("POST", "/coupons", { ...coupon, ...limits });

  await visit(page, OXFORD);
  await new CatalogPage(page).addToCart({ size: "M" });
  await expect(frame.bag).toContainText("1");
  await freeFrom(3700);
  await frame.miniCartButton.click();
  await expect(frame.miniCart).toContainText("Add Tk 1,850 more for free delivery.");
  await frame.miniCart.getByRole("link", { name: "View Cart", exact: true }).click();
  await checkout.press("Oxford", "Increase quantity");
  await expect(checkout.main).toContainText("You get free delivery.");
  await expectAccessible(page);

  await checkout.goToCheckout();
  await expect(checkout.amount("Delivery Charge")).toHaveText("Free");
  await checkout.fillIn();
  await expect(checkout.amount("Total")).toHaveText("Tk 3,700.00");
  await freeFrom(4000);
  await checkout.placeButton.click();
  await expect(checkout.main).toContainText("The total has changed");
  await expect(checkout.amount("Total")).toHaveText("Tk 3,780.00");
  await expect(checkout.main).toContainText("Add Tk 300 more for free delivery.");

  await freeFrom(3000);
  await checkout.placeButton.click();
  await expect(checkout.amount("Total")).toHaveText("Tk 3,700.00");
  await checkout.button("Click here to add").click();
  await checkout.main.locator("[name=coupon]").fill("RIDE");
  await checkout.button("Apply coupon").click();
  await expect(checkout.main).toContainText("coupon RIDE is not used up");
  await checkout.placeButton.click();
  await new OrdersPage(page).confirmedId();
  await expect(checkout.amount("Delivery Charge")).toHaveText("Free");
  expect((await owner.call("GET", "/orders")).orders[0]).toMatchObject({
    total: 3700,
    couponCode: null,
  });
});
