import {
  HOLDINGS_API,
  PAYOUT_LINES_API,
  PAYOUTS_API,
  UNSETTLED_API,
} from "@poshak/admin-contracts/payouts";
import { expect, test } from "vitest";
import { back } from "../../../test/order-desk";
import { openPayouts, verdicts } from "../../../test/payouts";

const DAY = 86_400_000;
const PAID = { status: "Completed", withCourier: 0, cash: 1280, fees: [60, 12.8] };

test("enters cash and fees for delivered, refused, prepaid and unheard-of parcels", async () => {
  const shop = await openPayouts();
  const usual = await shop.delivered();
  const unheard = await shop.shipped({ courier: "REDX" });
  const refused = await shop.shipped();
  await shop.change(refused, { action: "return", returned: [back(refused)] });
  const prepaid = await shop.shipped({
    before: [{ action: "advance", method: "Bank", amount: 1280 }],
  });
  const id = await shop.load("P1", [
    ["c1001", 1280, 60, 12.8],
    ["C1002", 1280, 60, 12.8],
    ["C1003", 0, 90, 0],
    ["C1004", 0, 60, 0],
  ]);
  expect(await shop.money(usual)).toMatchObject({ cash: 0, fees: [0, 0] });

  expect(await shop.accept(id)).toMatchObject({
    state: "accepted",
    net: 2264.4,
    counts: { matches: 4 },
  });
  expect([await shop.money(usual), await shop.money(unheard)]).toEqual([PAID, PAID]);
  expect(await shop.money(refused)).toMatchObject({ status: "Returned", cash: 0, fees: [90, 0] });
  expect(await shop.money(prepaid)).toMatchObject({ status: "Shipped", cash: 0, fees: [60, 0] });

  const negative = await shop.load("P2", [["C1001", 0, 45, 0]], { net: -45 });
  expect(await shop.accept(negative)).toMatchObject({ net: -45, accounts: { orders: -45 } });
  expect(await shop.money(usual)).toEqual({ ...PAID, fees: [105, 12.8] });
});

test("a shortfall stays with the courier until it is made up or given up", async () => {
  const shop = await openPayouts();
  const [first, second] = [await shop.delivered(), await shop.delivered()];
  const missed = await shop.change(await shop.shipped(), { action: "deliver", collected: 1200 });
  const lines = [
    ["C1001", 1000, 60, 10],
    ["C1002", 1280, 60, 12.8, 1107.2],
    ["C1003", 1200, 60, 12],
  ];
  const payout = await shop.accept(await shop.load("P1", lines, { net: 3115.2 }));
  expect(payout.lines.items.map(({ remark }) => remark)).toEqual([
    "Tk 280 short.",
    "Tk 100 short. Its net is Tk 100 less than its own figures give.",
    "Tk 80 short.",
  ]);
  expect(await shop.money(first)).toMatchObject({ status: "Delivered", withCourier: 280 });
  shop.api.clock.now += 8 * DAY;
  expect(await shop.unsettled("unpaid")).toMatchObject({ total: 0 });
  const short = await shop.unsettled("short");
  expect(short).toMatchObject({
    total: 3,
    amount: 460,
    payouts: [{ reference: "P1", amount: 50 }],
  });

  const giveUp = async (at: number, amount: number) =>
    (await shop.owner.post(`${UNSETTLED_API}/${short.items[at].parcelId}/give-up`, { amount }))
      .statusCode;
  expect([await giveUp(1, 90), await giveUp(1, 100), await giveUp(1, 100)]).toEqual([
    409, 204, 409,
  ]);
  await giveUp(2, 80);
  await shop.owner.post(`${PAYOUTS_API}/${payout.id}/give-up`, { amount: 50 });
  expect(await shop.money(second)).toEqual({ ...PAID, fees: [160, 12.8] });
  expect(await shop.money(missed)).toEqual({ ...PAID, fees: [140, 12] });

  const later = await shop.accept(
    await shop.load("P2", [
      ["C1001", 280, 0, 2.8],
      ["C1002", 100, 0, 0],
    ]),
  );
  expect(verdicts(later)).toEqual(["matches", "matches"]);
  expect([await shop.money(first), await shop.money(second)]).toEqual([PAID, PAID]);
  expect(await shop.unsettled("short")).toMatchObject({ total: 0, payouts: [] });
});

test("a part delivery waits for its count, and an overpayment is the customer's", async () => {
  const shop = await openPayouts();
  const [part, over] = [await shop.shipped({ quantity: 2 }), await shop.delivered()];
  const id = await shop.load("P1", [
    ["C1001", 1280, 60, 12.8],
    ["C1002", 1300, 60, 13],
  ]);
  expect(await shop.accept(id)).toMatchObject({ waiting: 1, accounts: { waiting: 1207.2 } });
  expect(await shop.money(part)).toMatchObject({ status: "Shipped", cash: 0 });
  expect(await shop.read(over)).toMatchObject({ paid: 1300, refundDue: 20 });
  expect((await shop.get(`${PAYOUT_LINES_API}?verdict=over`)).items).toMatchObject([
    { parcel: { number: "1002" }, remark: "Tk 20 too much. The customer is due Tk 20 back." },
  ]);

  await shop.change(part, { action: "return", returned: [back(part)] });
  await shop.api.jobs.run("write-payouts");
  expect(await shop.money(part)).toEqual(PAID);
  expect(await shop.checked(id)).toMatchObject({ state: "accepted", waiting: 0 });
});

test("adds only what staff have not recorded, whatever was refunded", async () => {
  const shop = await openPayouts();
  const cash = { action: "cash", method: "Bank" };
  const orders = [
    await shop.change(await shop.delivered(), cash),
    await shop.change(await shop.delivered(), { ...cash, deliveryFee: 60 }),
    await shop.change(await shop.delivered(), { ...cash, amount: 1207.2 }),
  ];
  const refunded = await shop.delivered();
  const refund = { action: "refund", method: "Bank", amount: 1200 };
  await shop.change(refunded, { action: "return", returned: [back(refunded)] }, refund);
  const lines = [1001, 1002, 1003, 1004].map((number) => [`C${number}`, 1280, 60, 12.8]);
  const payout = await shop.accept(await shop.load("P1", lines));
  expect(payout.counts).toMatchObject({ "by-hand": 3, matches: 1 });
  expect(payout.accounts).toMatchObject({ byHand: 3707.2, apart: 0 });
  for (const order of orders) expect(await shop.money(order)).toEqual(PAID);
  expect(await shop.money(refunded)).toEqual({ ...PAID, status: "Returned" });
});

test("keeps unknown lines with their share of the fees, until the owner ties them", async () => {
  const shop = await openPayouts();
  const [known, mistyped] = [await shop.delivered(), await shop.delivered()];
  const id = await shop.load(
    "P1",
    [
      ["C1001", 1280],
      ["X9", 1280],
      [null, 500],
    ],
    { fees: 200, net: 2860 },
  );
  expect(await shop.accept(id)).toMatchObject({
    spread: 200,
    accounts: { orders: 1213.34, unknown: 1646.66 },
  });
  const { items } = await shop.get(`${PAYOUT_LINES_API}?verdict=unknown`);
  const tie = (parcel: string) =>
    shop.owner.put(`${PAYOUT_LINES_API}/${items[1].id}/parcel`, { parcel });
  expect((await tie("1003")).json()).toMatchObject({ code: "unknown-parcel" });
  await tie("#১০০২");
  expect(await shop.see(id)).toMatchObject({ state: "open", toAccept: 1 });
  expect(await shop.accept(id)).toMatchObject({ accounts: { unknown: 433.33 } });
  expect((await shop.money(known)).fees).toEqual([66.66, 0]);
  expect(await shop.money(mistyped)).toMatchObject({ cash: 1280, fees: [66.67, 0] });
  expect((await tie("1001")).json()).toMatchObject({ code: "not-allowed" });
});

test("each courier holds its own parcels' cash, a replacement's too", async () => {
  const shop = await openPayouts();
  const order = await shop.delivered();
  shop.api.clock.now += 7 * DAY;
  const replacements = [{ sizeId: shop.tee.sizeId("M"), quantity: 2 }];
  await shop.change(
    order,
    { action: "return", returned: [back(order)], replacements },
    { action: "ship", courier: "steadfast" },
    { action: "deliver" },
  );
  await shop.delivered({ courier: "Steadfast" });
  expect((await shop.staff.get(HOLDINGS_API)).json().couriers).toEqual([
    { courier: "Steadfast", parcels: 2, amount: 2480, overdue: 0 },
    { courier: "RedX", parcels: 1, amount: 1280, overdue: 1280 },
  ]);
  const id = await shop.load("P1", [["C1001", 1280, 60, 12.8]]);
  expect((await shop.unsettled("unpaid")).items).toMatchObject([
    { parcel: { number: "1001" }, amount: 1280, payout: { id } },
  ]);
  expect(verdicts(await shop.accept(id))).toEqual(["matches"]);
  expect(await shop.get(HOLDINGS_API)).toMatchObject({ couriers: [{ amount: 2480 }], toAccept: 0 });
});
