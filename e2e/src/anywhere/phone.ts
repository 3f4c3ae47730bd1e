import { expect } from "@playwright/test";
import { PHONE } from "../config";
import { crossing } from "./kit/crossing";
import { test } from "./kit/test";

export function phone(): void {
  test.use({ viewport: PHONE, hasTouch: true });

  test(
    "a purchase by touch never scrolls sideways",
    crossing("product", "cart", "checkout", "confirmation"),
    async ({ page, shopper, wares, backend }) => {
      const { frame, catalog, checkout } = shopper;
      const expectToFit = async (): Promise<void> => {
        const width = await page.locator("html").evaluate((html) => html.scrollWidth);
        expect(width, `the width of ${page.url()}`).toBeLessThanOrEqual(PHONE.width);
      };
      await backend.needTestOrders();
      const [item, [city]] = [await wares.item(), await backend.cities()];
      await shopper.visit(item.product.path);
      await expectToFit();
      await shopper.choose(item);
      await catalog.addButton.tap();
      await shopper.expectBag(1);
      await frame.bag.tap();
      await expect(checkout.line(item.product.name)).toBeVisible();
      await expectToFit();
      await checkout.goToCheckout();
      await expectToFit();
      await shopper.order(city);
      await expectToFit();
    },
  );
}
