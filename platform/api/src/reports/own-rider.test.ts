import { REPORTS } from "@poshak/admin-contracts/reports";
import { expect, test } from "vitest";
import { openPayouts } from "../../test/payouts";
import { loadText } from "../../test/statements";

test("a parcel that staff say cost nothing lacks no fee, until that is reversed", async () => {
  const shop = await openPayouts();
  const lacking = async () => (await shop.get(`${REPORTS}/profit`)).whole.parcelsWithoutFee;
  const cash = { action: "cash", method: "Cash" };
  const courier = "Own rider";
  await shop.change(await shop.delivered({ courier }), cash);
  const free = await shop.change(await shop.delivered({ courier }), { ...cash, deliveryFee: 0 });
  expect([free.status, await lacking()]).toEqual(["Completed", 1]);

  // The owner's guide gives this way for cash that was recorded with no fee.
  const columns = { courier, reference: "Order", collected: "Collected", net: "Net" };
  const { payouts } = await loadText(shop.api, "Order,Collected,Net\n1001,1280,1280", columns);
  await shop.accept(payouts[0]!.id);
  expect(await lacking()).toBe(0);

  await shop.reverse(free, "cash");
  expect(await lacking()).toBe(1);
});
