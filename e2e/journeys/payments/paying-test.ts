import { expect } from "@playwright/test";
import { startSslcommerz } from "../../../platform/api/test/stand-ins/sslcommerz";
import { startStripe } from "../../../platform/api/test/stand-ins/stripe";
import { test as base } from "../../src/test";
import { shopper } from "../../test/shopper";

/** A shop of its own, with both providers on. */
export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from it
  async providers({}, use) {
    const [stripe, sslcommerz] = await Promise.all([startStripe(), startSslcommerz()]);
    await use({ stripe, sslcommerz });
    await Promise.all([stripe.close(), sslcommerz.close()]);
  },
  ownShop: ({ providers: { stripe, sslcommerz } }, use) =>
    use({ settings: { ...stripe.settings, ...sslcommerz.settings } }),
});

/** Orders one shirt, and gives the address of its payment page. */
export async function orderWith(page, method) {
  const { checkout, openWithShirt } = shopper(page);
  await openWithShirt("/checkout");
  await checkout.fillIn();
  await checkout.method(method).check();
  await checkout.placeButton.click();
  await expect(checkout.payButton).toHaveText("Pay Tk 1,930.00");
  return page.url();
}
