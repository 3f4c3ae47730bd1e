import { LIST_COUNTS_API, PAYOUT_LINES_API, PAYOUTS_API } from "@poshak/admin-contracts/payouts";
import { expect, test } from "vitest";
import { openPayouts } from "../../../test/payouts";

test("a fee is unsaid until the courier gives it or a net reveals it", async () => {
  const shop = await openPayouts();
  const id = await shop.load("P1", [
    ["A", 1280],
    ["B", 1280, 60],
    ["C", 1280, 0, 0],
    ["D", 0, 60],
    ["E", 1280, null, null, 1200],
  ]);
  const ofLines = ({ items }) => items.map(({ unsaid }) => unsaid);
  const expected = [["deliveryFee", "cashFee"], ["cashFee"], [], [], []];
  const open = await shop.accept(id);
  expect([open.unsaid, ofLines(open.lines)]).toEqual([["deliveryFee", "cashFee"], expected]);
  expect(ofLines(await shop.get(`${PAYOUT_LINES_API}?verdict=unknown`)).reverse()).toEqual(
    expected,
  );

  await shop.owner.put(`${PAYOUTS_API}/${id}/banked`, { banked: 4860 });
  expect((await shop.accept(id)).unsaid).toEqual([]);
  expect(ofLines(await shop.get(`${PAYOUT_LINES_API}?verdict=unknown`)).flat()).toEqual([]);
});

test("counts each list, with payouts that fall short among the short", async () => {
  const shop = await openPayouts();
  for (let count = 0; count < 4; count++) await shop.delivered();
  const lines = [
    ["C1001", 1000, 60, 10],
    ["C1002", 1300, 60, 10],
    ["X", 500, 60, 10],
  ];
  await shop.accept(await shop.load("P1", lines, { net: 2000 }));
  shop.api.clock.now += 7 * 24 * 60 * 60_000;
  const counts = { short: 2, unpaid: 2, unknown: 1, over: 1, repeated: 0 };
  expect(await shop.get(LIST_COUNTS_API)).toEqual(counts);
  expect((await shop.staff.get(LIST_COUNTS_API)).statusCode).toBe(403);
});
