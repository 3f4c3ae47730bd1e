import { expect } from "@playwright/test";
import { test } from "../../src/test";
import { ownerOf } from "../../test/owner";
import { lineName } from "./meaning";
import { ShoppingTrip } from "./shopping-trip";
import { randomSteps } from "./steps";
import { Tab } from "./tab";

const tag = ["@shell", "@mf-catalog", "@mf-cart-checkout", "@mf-orders"];
const SEEDS = process.env.LONG ? 40 : 1;
const STEPS = 30;

test.use({ ownShop: {} });
test.describe.configure({ mode: "parallel" });

for (let seed = 1; seed <= SEEDS; seed++) {
  test(`a random trip ends with what the shopper meant, seed ${seed}`, { tag }, async ({
    context,
    shop,
    request,
    errors,
  }) => {
    errors.allow(/AddOrder/, /order-attempts/);
    const trip = new ShoppingTrip(context, await Tab.open(context));
    for (const [number, step] of randomSteps(seed, STEPS).entries()) {
      const told = JSON.stringify(step, (key, value) => (key === "product" ? value.name : value));
      await test.step(`${number + 1}. ${told}`, () => trip.take(step));
    }
    await trip.end();

    const { tab, meant } = trip;
    await tab.goTo("/wishlist");
    const hearted = tab.page.getByRole("main").getByRole("article").getByRole("heading");
    await expect(hearted).toHaveText([...meant.wishlist].reverse());

    const { orders } = await (await ownerOf(shop, request)).call("GET", "/orders");
    const linesOf = ({ lines }: any) =>
      Object.fromEntries(
        lines.map((line: any) => [lineName(line.name, line.colour, line.size), line.quantity]),
      );
    expect(orders.map(linesOf).reverse()).toEqual(meant.orders);
    await tab.goTo("/order-tracking");
    for (const { trackingId } of orders) {
      await expect(tab.page.getByRole("main")).toContainText(trackingId);
    }
  });
}
