import { expect } from "@playwright/test";
import { visit } from "../../src/checks";
import { test } from "../../src/test";
import { PURCHASE_TAGS, shopper } from "../../test/shopper";

test("this browser's orders are listed, newest first, and can be forgotten", {
  tag: PURCHASE_TAGS,
}, async ({ page, faults }) => {
  const { checkout, orders, store, openWithShirt } = shopper(page);
  const older = ["OLD-1", "OLD-2"].map((trackingId) => ({
    trackingId,
    placedAt: 1e12,
    total: 100,
  }));
  await store({ "personal:orders": older });
  await openWithShirt("/checkout");
  await checkout.fillIn();
  // The connection drops just after the order is made, and the shopper must still get its id.
  const mend = await faults.failCall("GetOrderInfobyTracking", "refused");
  await checkout.placeButton.click();
  const trackingId = await orders.confirmedId();
  await mend();

  await visit(page, "/order-tracking");
  const links = orders.pastOrders.getByRole("link");
  await checkout.button("Forget order OLD-1").click();
  await expect(links).toContainText([trackingId, "OLD-2"]);
  await expect(links).toHaveCount(2);
  await links.first().click();
  await expect(orders.field).toHaveValue(trackingId);
  await expect(orders.currentStep).toHaveText("Pending");
  await checkout.button("Forget all").click();
  await expect(orders.pastOrders).toBeHidden();
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain(trackingId);
});
