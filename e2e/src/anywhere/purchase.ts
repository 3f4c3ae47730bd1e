import { expect } from "@playwright/test";
import { NO_TEST_ORDERS } from "./kit/backend";
import { forEveryPart } from "./kit/crossing";
import { exactly } from "./kit/shopper";
import { test } from "./kit/test";
import { searchText } from "./kit/wares";

/** A skipped test would let the run pass, whatever its reporters and filters. */
function unsupported(reason: string): Error {
  return new Error(`The purchase was skipped, so this run fails. ${reason}`);
}

export function purchase(): void {
  test(
    "a shopper finds a product, buys it and tracks the order",
    forEveryPart("home", "search", "product", "cart", "checkout", "confirmation", "tracking"),
    async ({ shopper, wares, backend }) => {
      const { frame, catalog, checkout, orders } = shopper;
      const item = await wares.find(wares.isFoundByName);
      if (!item) throw unsupported("The shop has nothing in stock that its search finds.");
      const [city] = await backend.cities();
      const total = exactly(item.size.price + city.deliveryCharge);

      await shopper.visit("/");
      await frame.header.getByRole("link", { name: "Search" }).click();
      await catalog.search(searchText(item.product));
      await shopper.openTile(item.product);
      await shopper.add(item);
      await frame.bag.click();
      await checkout.goToCheckout();
      await shopper.fillIn(city);
      await expect(checkout.amount("Total")).toHaveText(total);
      if (!(await backend.takesTestOrders())) throw unsupported(NO_TEST_ORDERS);
      await checkout.placeButton.click();
      const trackingId = await orders.confirmedId();
      await shopper.expectBag(0);

      await shopper.visit("/order-tracking");
      await orders.track(trackingId);
      await expect(orders.currentStep).toContainText("Pending");
      await expect(orders.main).toContainText(item.product.name);
      await expect(orders.fact("Total Amount")).toHaveText(total);
    },
  );
}
