import { PAYOUT_LINES_API, PAYOUTS_API } from "@poshak/admin-contracts/payouts";
import { expect, test } from "vitest";
import { openPayouts, verdicts } from "../../../test/payouts";
import { acceptPayout } from "./decide";

const PAID = { status: "Completed", withCourier: 0, cash: 1280, fees: [60, 12.8] };
const LINES = [1001, 1002, 1003].map((number) => [`C${number}`, 1280, 60, 12.8]);

async function threeDelivered() {
  const shop = await openPayouts();
  const orders = [await shop.delivered(), await shop.delivered(), await shop.delivered()];
  const send = (id: number, revision: string, who = shop.owner) =>
    who.post(`${PAYOUTS_API}/${id}/accept`, { revision });
  return { ...shop, orders, send, all: () => Promise.all(orders.map(shop.money)) };
}

test("writes once, from two tabs and under two names at the same moment", async () => {
  const shop = await threeDelivered();
  const ids = [await shop.load("P1", LINES), await shop.load("Copy", LINES.toReversed())];
  expect(await shop.load(" p1", LINES)).toBe(ids[0]);
  const seen = await Promise.all(ids.map(shop.see));
  expect((await shop.send(ids[0]!, seen[0].revision, shop.staff)).statusCode).toBe(403);
  await Promise.all([...seen, ...seen].map(({ id, revision }) => shop.send(id, revision)));
  expect(await shop.all()).toEqual([PAID, PAID, PAID]);

  await shop.load("P1", LINES);
  const third = await shop.accept(await shop.load("Third", LINES));
  expect(third).toMatchObject({ counts: { repeated: 3 }, accounts: { repeated: 3621.6 } });
  expect(await shop.all()).toEqual([PAID, PAID, PAID]);
});

test("refuses what the owner did not see", async () => {
  const shop = await threeDelivered();
  const id = await shop.load("P1", LINES.slice(0, 2));
  const before = await shop.see(id);
  await shop.load("P1", LINES);
  expect((await shop.send(id, before.revision)).json().code).toBe("changed-meanwhile");
  const { revision } = await shop.see(id);
  await shop.change(shop.orders[0], { action: "adjust", discount: 100 });
  expect((await shop.send(id, revision)).json().code).toBe("changed-meanwhile");
  expect((await shop.all()).map(({ cash }) => cash)).toEqual([0, 0, 0]);
});

test("finishes an acceptance that stopped half-way", async () => {
  const shop = await threeDelivered();
  const payoutId = await shop.load("P1", LINES);
  const { revision } = await shop.see(payoutId);
  let changes = 0;
  const announce = async () => {
    if (++changes > 1) throw new Error("Killed");
  };
  const dying = acceptPayout({ ...shop.api, announce }, { payoutId, revision, actor: "Owner" });
  await expect(dying).rejects.toThrow("Killed");
  expect(await shop.see(payoutId)).toMatchObject({ state: "working", toWrite: 2 });

  const [again] = await Promise.all([
    shop.send(payoutId, revision),
    shop.api.jobs.run("write-payouts"),
  ]);
  expect(again.statusCode).toBe(204);
  expect(await shop.all()).toEqual([PAID, PAID, PAID]);
});

test("half, paid twice, is a repeat until the owner counts it", async () => {
  const shop = await threeDelivered();
  await shop.accept(await shop.load("P1", [["C1001", 640, 60, 6.4]]));
  const second = await shop.see(await shop.load("P2", [["C1001", 640, 0, 6.4]]));
  expect(second.lines.items).toMatchObject([{ remark: "Already paid in P1." }]);
  await shop.owner.post(`${PAYOUT_LINES_API}/${second.lines.items[0].id}/count`);
  expect(verdicts(await shop.accept(second.id))).toEqual(["matches"]);
  expect(await shop.money(shop.orders[0])).toEqual(PAID);
});

test("undoing reverses every entry, and a delivery that only the payout told of", async () => {
  const shop = await openPayouts();
  const orders = [await shop.delivered(), await shop.shipped(), await shop.shipped()];
  const id = await shop.load("P1", LINES);
  await shop.accept(id);
  await shop.change(orders[2], { action: "refund", method: "Bank", amount: 100 });
  expect((await shop.owner.delete(`${PAYOUTS_API}/${id}`)).statusCode).toBe(409);

  expect(await shop.undo(id)).toMatchObject({ state: "open", toAccept: 3, acceptedBy: null });
  const unpaid = { status: "Delivered", withCourier: 1280, cash: 0, fees: [0, 0] };
  const onItsWay = { ...unpaid, status: "Shipped", withCourier: 0 };
  expect(await Promise.all(orders.map(shop.money))).toEqual([unpaid, onItsWay, unpaid]);

  await shop.load("P1", [["C1001", 1280, 70, 12.8]]);
  await shop.accept(id);
  expect(await shop.money(orders[0])).toEqual({ ...PAID, fees: [70, 12.8] });
  expect(await shop.money(orders[1])).toEqual(PAID);
  await shop.undo(id);
  await shop.owner.delete(`${PAYOUTS_API}/${id}`);
  expect(await shop.get(PAYOUTS_API)).toMatchObject({ total: 0 });
});

test("a fee is reversed alone and stays so, and cash takes its fees along", async () => {
  const shop = await threeDelivered();
  const id = await shop.load("P1", LINES);
  await shop.accept(id);
  await shop.reverse(shop.orders[0], "cash-fee");
  await shop.reverse(shop.orders[1], "cash");
  await shop.load("P1", LINES);
  expect(await shop.checked(id)).toMatchObject({ state: "accepted", accounts: { apart: 1194.4 } });

  expect(verdicts(await shop.see(await shop.load("P2", LINES)))).toEqual([
    "repeated",
    "repeated",
    "matches",
  ]);
  const unpaid = { status: "Delivered", withCourier: 1280, cash: 0, fees: [0, 0] };
  expect(await shop.all()).toEqual([{ ...PAID, fees: [60, 0] }, unpaid, PAID]);
});
