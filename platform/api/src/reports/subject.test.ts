import { expect, test } from "vitest";
import { ADMIN, openOrderDesk, TO_DELIVERED, TO_SHIPPED } from "../../test/order-desk";
import { placeOrder } from "../../test/shopping";

test("the dashboard counts real orders by Dhaka day, with cash to collect and low stock", async () => {
  const online = { SSLCOMMERZ_STORE_ID: "store", SSLCOMMERZ_STORE_PASSWORD: "secret" };
  const { api, staff, shirt, enter, change } = await openOrderDesk(online);
  api.clock.now = Date.parse("2026-03-10T23:59:59.999+06:00");
  await change(await enter(), ...TO_DELIVERED);
  api.clock.now += 1;
  await change(await enter(), { action: "advance", method: "bKash", amount: 280 }, ...TO_SHIPPED);
  await enter({ lines: [{ sizeId: shirt.sizeId(), quantity: 5 }] });
  await change(await enter(), { action: "cancel" });
  await placeOrder(api, [shirt.line("L")], {}, { "x-test-preview": "1" });
  await placeOrder(api, [shirt.line("L")], { PAYMENT_METHOD: "sslcommerz" });

  expect((await staff.get(`${ADMIN}/dashboard?days=3`)).json()).toMatchObject({
    sales: [
      { day: "2026-03-09", orders: 0, amount: 0 },
      { day: "2026-03-10", orders: 1, amount: 1280 },
      { day: "2026-03-11", orders: 2, amount: 7360 },
    ],
    waiting: { toConfirm: 2, toShip: 0, onTheWay: 1 },
    cashToCollect: { notShipped: 6080, onTheWay: 1000, delivered: 1280 },
    lowStock: { total: 1, sizes: [{ name: "Oxford Shirt", size: "M", stock: 3 }] },
  });
});
