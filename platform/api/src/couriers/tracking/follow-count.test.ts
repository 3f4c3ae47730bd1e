import { expect, test } from "vitest";
import { type FollowingShop, HOUR, startFollowing, sumOf } from "../../../test/following";
import { ADMIN, back } from "../../../test/order-desk";
import { openPayouts } from "../../../test/payouts";
import { carrierNamed } from "../payouts/carrier";
import { loadStatement } from "../payouts/load-statement";
import { hearNews } from "./hear-news";

const ORDERINGS = [
  "count news payout",
  "count payout news",
  "news count payout",
  "news payout count",
  "payout count news",
  "payout news count",
];

/** Plays the three in each order, on an order each. */
async function inEveryOrder(shop: FollowingShop, event: string, pieces: number, taka: number) {
  const ends = [];
  for (const ordering of ORDERINGS) {
    const { order, consignment } = await shop.typed("pathao");
    const about = { consignment_id: consignment, collected_amount: taka };
    const steps = {
      count: () => shop.change(order, { action: "return", returned: [back(order, pieces)] }),
      news: () => shop.pathao.sendWebhook({ ...about, event, updated_at: "2026-03-10 11:00:00" }),
      payout: () => shop.pathao.sendWebhook({ ...about, event: "order.paid", invoice_id: "INV1" }),
    };
    for (const name of ordering.split(" ")) await steps[name]();
    const end = await shop.read(order);
    const { status, total, amountDue, refundDue } = end;
    expect(end.history.map(({ text }) => text).join()).not.toContain("Tell ");
    ends.push({
      status,
      total,
      amountDue,
      refundDue,
      collected: sumOf(end, "collected"),
      isHeld: end.attention !== null,
    });
  }
  expect((await shop.comingBack()).total).toBe(0);
  return ends;
}

test.each([
  [
    "a part delivery",
    "order.partial-delivery",
    1,
    1280,
    { status: "Delivered", total: 1280, amountDue: 0, isHeld: false },
  ],
  [
    "a part delivery that was short",
    "order.partial-delivery",
    1,
    1200,
    { status: "Delivered", total: 1280, amountDue: 80, isHeld: true },
  ],
  [
    "a refusal with its delivery paid",
    "order.paid-return",
    2,
    80,
    { status: "Returned", total: 80, amountDue: 0, isHeld: false },
  ],
])(
  "%s ends the same whether the count, the news or the payout is first",
  async (_, event, pieces, collected, end) => {
    const ends = await inEveryOrder(await startFollowing(), event, pieces, collected);
    expect(ends).toEqual(ORDERINGS.map(() => ({ ...end, collected, refundDue: 0 })));
  },
);

test("stock waits for the count, and a second count from a stale list is refused", async () => {
  const shop = await startFollowing();
  const [part, refused] = [await shop.typed("pathao"), await shop.typed("pathao")];
  await shop.pathao.move(part.consignment, "partly-delivered", { collected: 128_000 });
  await shop.pathao.move(refused.consignment, "back");
  expect(await shop.stock()).toBe(496);
  const { items } = await shop.comingBack();
  expect(items).toMatchObject([
    { order: { id: refused.order.id }, outcome: "back", isBack: true, collected: null },
    { order: { id: part.order.id }, outcome: "partly-delivered", isBack: false, collected: 1280 },
  ]);
  expect(
    (await shop.staff.post(`${ADMIN}/coming-back/${items[0].id}/dismiss`, {})).statusCode,
  ).toBe(409);

  const { id, version } = items[1].order;
  const count = () =>
    shop.staff.post(`${ADMIN}/orders/${id}/changes`, {
      version,
      change: { action: "return", returned: [back(part.order)] },
    });
  // More news while the dialog is open is no clash.
  await shop.pathao.move(part.consignment, "back");
  expect([(await count()).statusCode, (await count()).statusCode]).toEqual([200, 409]);
  expect(await shop.stock()).toBe(497);
  expect((await shop.staff.get(`${ADMIN}/coming-back/count`)).json()).toEqual({ total: 1 });
});

test("a refused parcel that comes back a piece short goes before staff", async () => {
  const shop = await startFollowing();
  const { order, consignment } = await shop.typed("steadfast");
  await shop.steadfast.move(consignment, "coming-back");
  const counted = await shop.change(order, { action: "return", returned: [back(order)] });
  expect(counted.attention).toContain("only part of it was counted");
});

test("the shopper reads the shop's own steps, and after a refusal is asked for nothing", async () => {
  const shop = await startFollowing();
  const { order, consignment } = await shop.booked("pathao");
  const start = shop.api.now();
  for (const stage of [
    "picked-up",
    "in-transit",
    "in-transit",
    "coming-back",
    "in-transit",
  ] as const) {
    await shop.pathao.move(consignment, stage);
    shop.api.clock.now += HOUR;
  }
  const tracked = await shop.tracked(order);
  expect(tracked).toMatchObject({ AmountDue: 0, DeliveryDate: null });
  expect(tracked.Parcels[0]).toMatchObject({
    AmountDue: 0,
    CarrierUrl: expect.stringContaining(consignment),
    Steps: [
      { Step: "picked-up", At: start },
      { Step: "in-transit", At: start + HOUR },
      { Step: "coming-back", At: start + 3 * HOUR },
    ],
  });
  expect(JSON.stringify(await shop.newsOf(order))).toContain("The customer refused it.");
  expect(JSON.stringify(tracked)).not.toContain("refused");
});

test.each([
  ["a part delivery", "partly-delivered", 1, 1280, "Completed"],
  ["a refusal with its delivery paid", "coming-back", 2, 80, "Returned"],
] as const)(
  "%s is paid once, wherever its accepted statement comes in",
  async (_, progress, pieces, taka, status) => {
    const shop = await openPayouts();
    for (const ordering of ORDERINGS) {
      const order = await shop.shipped({ quantity: 2, courier: "Pathao" });
      const line = {
        consignment: order.consignment,
        reference: null,
        collected: taka * 100,
        deliveryFee: 6000,
      };
      const statement = {
        reference: ordering,
        paidAt: shop.api.now(),
        net: null,
        fees: null,
        lines: [{ ...line, cashFee: 0 }],
      };
      const steps = {
        count: () => shop.change(order, { action: "return", returned: [back(order, pieces)] }),
        news: () =>
          hearNews(shop.api, "pathao", { ...line, progress, words: "", at: null, payout: null }),
        payout: async () =>
          shop.accept(
            (await loadStatement(shop.api.db, carrierNamed("pathao"), "file", statement)).id,
          ),
      };
      for (const name of ordering.split(" ")) {
        await steps[name]();
        await shop.api.jobs.run("write-payouts");
      }
      const end = await shop.read(order);
      expect(end, ordering).toMatchObject({
        status,
        total: taka,
        paid: taka,
        toCollect: 0,
        refundDue: 0,
        attention: null,
      });
      expect(sumOf(end, "collected"), ordering).toBe(taka);
    }
  },
);
