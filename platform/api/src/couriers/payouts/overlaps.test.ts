import { PAYOUTS_API, UNSETTLED_API } from "@poshak/admin-contracts/payouts";
import { expect, test } from "vitest";
import { back } from "../../../test/order-desk";
import { openPayouts, verdicts } from "../../../test/payouts";

const PAID = { status: "Completed", withCourier: 0, cash: 1280, fees: [60, 12.8] };
const WHOLE = [["C1001", 1280, 60, 12.8]];

test("a repeat is to be accepted again once what it repeated is undone", async () => {
  const shop = await openPayouts();
  const order = await shop.delivered();
  const [first, copy] = [await shop.load("P1", WHOLE), await shop.load("Copy", WHOLE)];
  await shop.accept(first);
  await shop.accept(copy);
  await shop.undo(first);
  await shop.owner.delete(`${PAYOUTS_API}/${first}`);
  expect(await shop.see(copy)).toMatchObject({ state: "open", counts: { matches: 1 } });
  await shop.accept(copy);
  expect(await shop.money(order)).toEqual(PAID);
});

test("a statement that restates a short line charges its fees once", async () => {
  const shop = await openPayouts();
  const order = await shop.delivered();
  await shop.accept(await shop.load("P1", [["C1001", 1000, 60, 10]]));
  const restated = await shop.accept(await shop.load("Corrected", WHOLE));
  expect(await shop.money(order)).toMatchObject({ cash: 1000, fees: [60, 10] });
  expect(verdicts(restated)).toEqual(["repeated"]);
});

test("money that made up a shortfall is no income once the giving up is undone", async () => {
  const shop = await openPayouts();
  const order = await shop.delivered();
  const first = await shop.load("P1", [["C1001", 1180, 60, 12.8]]);
  await shop.accept(first);
  const [{ parcelId }] = (await shop.unsettled("short")).items;
  await shop.owner.post(`${UNSETTLED_API}/${parcelId}/give-up`, { amount: 100 });
  const second = await shop.load("P2", [["C1001", 100, 0, 0]]);
  await shop.accept(second);
  await shop.undo(first);
  expect(await shop.money(order)).toMatchObject({ withCourier: 1280, cash: 0, fees: [0, 0] });
  await shop.accept(first);
  await shop.accept(second);
  expect(await shop.money(order)).toEqual(PAID);
});

test("a net that comes after the acceptance shows what it lacks", async () => {
  const shop = await openPayouts();
  await shop.delivered();
  const id = await shop.load("P1", [["C1001", 1280, 60]]);
  await shop.accept(id);
  await shop.load("P1", [["C1001", 1280, 60, 12.8, 1107.2]]);
  expect(await shop.accept(id)).toMatchObject({ net: 1107.2, accounts: { unexplained: -100 } });
  expect((await shop.unsettled("short")).payouts).toMatchObject([{ id, amount: 100 }]);
});

test("the net of a line that contradicts the accepted one makes no fee of the difference", async () => {
  const shop = await openPayouts();
  const order = await shop.delivered();
  const id = await shop.load("P1", [["C1001", 1280]]);
  await shop.accept(id);
  await shop.load("P1", [["C1001", 1000, null, null, 930]]);
  await shop.accept(id);
  expect(await shop.money(order)).toMatchObject({ fees: [0, 0] });
});

test("money that a courier takes back, or keeps beyond its fees, is listed as short", async () => {
  const shop = await openPayouts();
  const [, refused] = [await shop.delivered(), await shop.shipped()];
  await shop.change(refused, { action: "return", returned: [back(refused)] });
  await shop.accept(await shop.load("P1", WHOLE));
  const id = await shop.load("P2", [
    ["C1001", -1280, 0, 0],
    ["C1002", 0, 60, 0, -160],
  ]);
  await shop.accept(id);
  expect((await shop.unsettled("short")).payouts).toMatchObject([{ id, amount: 1380 }]);
});

test("undoing takes back a delivery that one of a parcel's two lines told of", async () => {
  const shop = await openPayouts();
  const order = await shop.shipped();
  const id = await shop.load("P1", [...WHOLE, ["C1001", 0, 20, 0]]);
  await shop.accept(id);
  await shop.undo(id);
  expect(await shop.money(order)).toMatchObject({ status: "Shipped", withCourier: 0 });
});

test("reversing a refusal charges once for a delivery that was paid at the door", async () => {
  const shop = await openPayouts();
  const order = await shop.shipped();
  await shop.change(order, { action: "return", returned: [back(order)] });
  await shop.accept(await shop.load("P1", [["C1001", 80, 60, 0.8]]));
  await shop.reverse(order, "returned");
  expect(await shop.read(order)).toMatchObject({ deliveryCharge: 80, toCollect: 1200 });
});
