import { expect } from "@playwright/test";
import { type CouponTerms, couponDiscount } from "poshak/shared/contracts/coupon-discount";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import type { Backend } from "./kit/backend";
import { crossing } from "./kit/crossing";
import { exactly, type Shopper } from "./kit/shopper";
import { test } from "./kit/test";
import type { Item, Wares } from "./kit/wares";

async function apply({ checkout }: Shopper, code: string): Promise<void> {
  await checkout.button("Click here to add").click();
  await checkout.field("Coupon code").fill(code);
  await checkout.button("Apply coupon").click();
}

function quantityFor({ minimum }: CouponTerms, { size }: Item): number {
  return Math.max(1, Math.ceil(minimum / size.price));
}

/** Fills in the checkout with enough in the cart for the coupon, and applies it. */
async function discounted(
  shopper: Shopper,
  wares: Wares,
  backend: Backend,
): Promise<Record<"before" | "after", string>> {
  const coupon = await backend.coupon();
  const item = await wares.item(
    (one) => quantityFor(coupon, one) <= Math.min(one.size.stock, ORDER_LIMITS.quantity),
    "No size has enough in stock to reach the coupon's minimum.",
  );
  // Free delivery shows best where delivery costs most.
  const cities = await backend.cities();
  const city = cities.at(-1) ?? cities[0];
  const quantity = quantityFor(coupon, item);
  const priced = { subtotal: item.size.price * quantity, deliveryCharge: city.deliveryCharge };
  const before = priced.subtotal + priced.deliveryCharge;
  const after = exactly(before - couponDiscount(coupon, priced));

  await shopper.arriveWith(item, "/checkout", quantity);
  await shopper.fillIn(city);
  await apply(shopper, coupon.code.toLowerCase());
  await expect(shopper.main).toContainText(`Coupon ${coupon.code} is applied.`);
  await expect(shopper.checkout.amount("Total")).toHaveText(after);
  return { before: exactly(before), after };
}

export function coupons(): void {
  test.beforeEach(({ backend }) => backend.needExtras("coupons"));

  test(
    "an unknown code is refused, and takes nothing off",
    crossing("checkout"),
    async ({ shopper, wares, backend, errors }) => {
      // Another backend would count the guess against this address.
      await backend.needTestOrders();
      errors.allow(/status of 4\d\d.*coupons\/check/);
      const item = await wares.item();
      await shopper.arriveWith(item, "/checkout");
      await apply(shopper, "NO-SUCH-CODE-7Q2X");
      await expect(shopper.main.getByRole("alert")).toHaveText("This coupon code is not valid.");
      await expect(shopper.checkout.amount("Total")).toHaveText(exactly(item.size.price));
    },
  );

  test(
    "a coupon lowers the total of the order that is placed",
    crossing("checkout", "confirmation"),
    async ({ shopper, wares, backend }) => {
      const { after } = await discounted(shopper, wares, backend);
      await shopper.checkout.placeButton.click();
      await shopper.orders.confirmedId();
      await expect(shopper.orders.fact("Total Amount")).toHaveText(after);
    },
  );

  test(
    "a coupon can be taken off again",
    crossing("checkout"),
    async ({ shopper, wares, backend }) => {
      const { before } = await discounted(shopper, wares, backend);
      await shopper.checkout.button("Remove coupon").click();
      await expect(shopper.checkout.amount("Total")).toHaveText(before);
    },
  );
}
