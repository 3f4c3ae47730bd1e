import { expect, test } from "vitest";
import { openPayouts, verdicts } from "../../../test/payouts";

const PAID = { status: "Completed", withCourier: 0, cash: 1280, fees: [60, 12.8] };
const WHOLE = [["C1001", 1280, 60, 12.8]];
const CASH = { action: "cash", method: "Cash" };

test.each([
  ["all of it", 1280, {}],
  ["a part", 1280, { amount: 500 }],
  ["other fees", 1280, { deliveryFee: 70, cashFee: 5 }],
  ["more than was collected", 1000, { amount: 1280 }],
])("a payout enters reversed cash, where staff recorded %s", async (_, collected, how) => {
  const shop = await openPayouts();
  const order = await shop.change(
    await shop.shipped(),
    { action: "deliver", collected },
    { ...CASH, ...how },
  );
  const id = await shop.load("P1", WHOLE);
  await shop.accept(id);
  const { version, ledger } = await shop.read(order);
  const entryId = ledger.find(({ kind }) => kind === "cash").id;
  const reversal = { version, entryId, reason: "A slip" };
  await shop.owner.post(`/api/v1/admin/orders/${order.id}/reversals`, reversal);
  expect(await shop.money(order)).toEqual(PAID);
  const payout = await shop.checked(id);
  expect([payout.state, verdicts(payout)]).toEqual(["accepted", ["matches"]]);

  await shop.undo(id);
  expect(await shop.money(order)).toMatchObject({ withCourier: collected, cash: 0, fees: [0, 0] });
});

test("a payout enters its own fee once the one that staff recorded is reversed", async () => {
  const shop = await openPayouts();
  const order = await shop.change(await shop.delivered(), { ...CASH, deliveryFee: 600 });
  const id = await shop.load("P1", WHOLE);
  await shop.accept(id);
  await shop.reverse(order, "courier-fee");
  expect(await shop.money(order)).toEqual(PAID);
  expect(verdicts(await shop.checked(id))).toEqual(["by-hand"]);
});

test("a payout that is short takes over only what it paid", async () => {
  const shop = await openPayouts();
  const order = await shop.change(await shop.delivered(), CASH);
  await shop.accept(await shop.load("P1", [["C1001", 1000, 60, 10]]));
  await shop.reverse(order, "cash");
  expect(await shop.money(order)).toMatchObject({ withCourier: 280, cash: 1000 });
  expect((await shop.unsettled("short")).items).toMatchObject([{ amount: 280 }]);
});
