import { expect } from "@playwright/test";
import { crossing } from "./kit/crossing";
import { test } from "./kit/test";

const NO_SUCH_ID = "0000-0000-0000";

export function tracking(): void {
  test("an unknown tracking id is not found", crossing("tracking"), async ({ shopper }) => {
    await shopper.visit("/order-tracking");
    await shopper.orders.track(NO_SUCH_ID);
    await expect(shopper.main.getByRole("alert")).toContainText("Order not found");
  });

  test(
    "the confirmation of an unknown order confirms nothing",
    crossing("confirmation"),
    async ({ shopper }) => {
      await shopper.visit(`/order-success/${NO_SUCH_ID}`);
      await expect(shopper.main.getByRole("heading").first()).toHaveText("Order not found");
    },
  );

  test(
    "an id typed carelessly finds its order, after a failed look-up too",
    crossing("checkout", "confirmation", "tracking"),
    async ({ shopper, backend, wares, faults }) => {
      const { orders } = shopper;
      await backend.needTestOrders();
      const [city] = await backend.cities();
      await shopper.arriveWith(await wares.item(), "/checkout");
      const trackingId = await shopper.order(city);
      await shopper.visit("/order-tracking");
      const mend = await faults.failCall("GetOrderInfobyTracking", "refused");
      await orders.track(` ${trackingId.toLowerCase().replaceAll("-", " ")} `);
      await expect(orders.main.getByRole("alert")).toContainText("Something went wrong!");
      await mend();
      await shopper.checkout.button("Retry").click();
      await expect(orders.fact("Tracking Number")).toHaveText(trackingId);
    },
  );

  test(
    "this browser remembers its order, until it is told to forget",
    crossing("checkout", "confirmation", "tracking"),
    async ({ shopper, backend, wares }) => {
      const { orders } = shopper;
      await backend.needTestOrders();
      const [city] = await backend.cities();
      await shopper.arriveWith(await wares.item(), "/checkout");
      const trackingId = await shopper.order(city);
      await shopper.visit("/order-tracking");
      await orders.pastOrders.getByRole("link", { name: trackingId }).click();
      await expect(orders.currentStep).toHaveText("Pending");
      await shopper.checkout.button(`Forget order ${trackingId}`).click();
      await expect(orders.pastOrders).toBeHidden();
    },
  );
}
