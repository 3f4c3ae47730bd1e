import { describe, expect, test } from "vitest";
import { openDispatch } from "../../../test/booking";
import { CALLER, HOUR, MINUTE, startFollowing, sumOf } from "../../../test/following";
import { ADMIN, back } from "../../../test/order-desk";

const texts = (order: any): string[] => order.history.map(({ text }) => text);

describe.each(["steadfast", "pathao"] as const)("%s", (id) => {
  test("pick-up ships a booked parcel and delivery records its cash, once however often it is said", async () => {
    const shop = await startFollowing();
    const { order, consignment } = await shop.booked(id);
    const before = (await shop.smsTo(CALLER)).length;
    await shop[id].move(consignment, "picked-up", { webhooks: 3 });
    expect(await shop.read(order)).toMatchObject({ status: "Shipped", consignment });
    expect(await shop.smsTo(CALLER)).toHaveLength(before + 1);

    const { version } = await shop.read(order);
    for (const stage of ["in-transit", "delayed", "out-for-delivery"] as const) {
      shop.api.clock.now += HOUR;
      await shop[id].move(consignment, stage, { webhooks: 2 });
    }
    expect((await shop.read(order)).version).toBe(version);

    await shop[id].move(consignment, "delivered", { webhooks: 0 });
    await Promise.all(
      [...shop[id].webhooks, ...shop[id].webhooks].map((one) => shop[id].sendWebhook(one)),
    );
    const after = await shop.read(order);
    expect(after).toMatchObject({ status: "Delivered", withCourier: 2480, attention: null });
    expect(after.version).toBe(version + 1);
    expect((await shop.newsOf(order)).news).toHaveLength(5);
    expect(await shop.smsTo(CALLER)).toHaveLength(before + 1);
  });

  test("a webhook without the secret is refused, and one about nothing is accepted", async () => {
    const shop = await startFollowing({ RATE_LIMIT: "on" });
    const { order, consignment } = await shop.typed(id);
    await shop[id].move(consignment, "delivered", { webhooks: 0 });
    const [delivered] = shop[id].webhooks as [object];
    const statuses = new Set();
    for (let sent = 0; sent < 61; sent++)
      statuses.add((await shop[id].sendWebhook(delivered, {})).status);
    expect([...statuses]).toEqual([401, 429]);

    const unknown = { ...delivered, status: "teleported", event: "order.teleported" };
    const ofAnother = { ...delivered, consignment_id: 99, invoice: "77", merchant_order_id: "77" };
    for (const body of [unknown, ofAnother, {}, []]) {
      expect((await shop[id].sendWebhook(body)).status).toBeLessThan(300);
    }
    expect((await shop[id].sendWebhook({ ...delivered, pad: "x".repeat(40_000) })).status).toBe(
      413,
    );
    expect((await shop.read(order)).version).toBe(order.version);
  });
});

test("a parcel that is first heard of at the door brings no word that it has shipped", async () => {
  const shop = await startFollowing();
  const mails = async () =>
    (await shop.api.db.selectFrom("mails").select("subject").execute()).map((one) => one.subject);
  const [told, late, refused] = [
    await shop.booked("pathao"),
    await shop.booked("pathao"),
    await shop.booked("pathao"),
  ];
  const before = { sms: (await shop.smsTo(CALLER)).length, mail: (await mails()).length };
  await shop.pathao.move(told.consignment, "picked-up", { webhooks: 2 });
  const [shipped, ...more] = (await mails()).slice(before.mail);
  expect([shipped, more]).toEqual([expect.stringContaining(told.order.trackingId), []]);

  await shop.pathao.move(late.consignment, "delivered");
  expect((await mails()).slice(before.mail)).not.toContain(
    shipped?.replace(told.order.trackingId, late.order.trackingId),
  );
  // Its text is still in the outbox when the refusal comes.
  await shop.pathao.move(refused.consignment, "picked-up");
  await shop.pathao.move(refused.consignment, "coming-back");
  expect(await shop.smsTo(CALLER)).toHaveLength(before.sms + 1);
});

test("another amount than was asked for is recorded and goes before staff once", async () => {
  const shop = await startFollowing();
  const { order, consignment } = await shop.typed("steadfast");
  await shop.steadfast.move(consignment, "delivered", { collected: 240_000 });
  expect(await shop.read(order)).toMatchObject({
    withCourier: 2400,
    amountDue: 80,
    attention: "Steadfast says that it collected Tk 2,400 for 1001, not Tk 2,480.",
  });
  await shop.change(order, { action: "release" }, { action: "adjust", deliveryCharge: 0 });
  shop.api.clock.now += HOUR;
  await shop.steadfast.move(consignment, "delivered", { collected: 240_000 });
  expect(await shop.read(order)).toMatchObject({
    withCourier: 2400,
    amountDue: 0,
    attention: null,
  });
});

test("the courier's figure corrects staff's, but takes back nothing that was paid out", async () => {
  const shop = await startFollowing();
  const [open, paid] = [await shop.typed("pathao"), await shop.typed("pathao")];
  await shop.change(open.order, { action: "deliver" });
  await shop.change(paid.order, { action: "deliver" }, { action: "cash", method: "Cash" });
  for (const one of [open, paid])
    await shop.pathao.move(one.consignment, "delivered", { collected: 200_000 });
  const attention = expect.stringContaining("Tk 2,000");
  expect(await shop.read(open.order)).toMatchObject({ withCourier: 2000, attention });
  expect(await shop.read(paid.order)).toMatchObject({ withCourier: 0, paid: 2480, attention });
});

test("a rider's unconfirmed word moves nothing, and staff can read it", async () => {
  const shop = await startFollowing();
  const { order, consignment } = await shop.typed("steadfast");
  const status = "delivered_approval_pending";
  await shop.steadfast.sendWebhook({ consignment_id: consignment, status, cod_amount: 2480 });
  expect((await shop.read(order)).version).toBe(order.version);
  expect((await shop.newsOf(order)).news).toMatchObject([
    { progress: null, words: "delivered approval pending" },
  ]);
});

test("a pick-up does not clash with an advance that staff were typing", async () => {
  const shop = await startFollowing();
  const { order, consignment } = await shop.booked("pathao");
  const { version } = await shop.read(order);
  await shop.pathao.move(consignment, "picked-up");
  const change = { action: "advance", method: "Cash", amount: 500 };
  const reply = await shop.staff.post(`${ADMIN}/orders/${order.id}/changes`, { version, change });
  expect(reply.json()).toMatchObject({ status: "Shipped", paid: 500 });
});

test("news that comes before its number is known is applied once it is", async () => {
  const shop = await startFollowing({
    PATHAO_CLIENT_ID: undefined,
    PATHAO_CLIENT_SECRET: undefined,
    PATHAO_STORE_ID: undefined,
  });
  const order = await shop.confirmed();
  const { consignment } = shop.take("pathao", "from the panel");
  await shop.pathao.move(consignment, "delivered");
  await shop.change(order, {
    action: "ship",
    courier: "PATHAO",
    consignment: consignment.toLowerCase(),
  });
  await shop.wait(MINUTE);
  expect(await shop.read(order)).toMatchObject({ status: "Delivered", withCourier: 2480 });
  expect(shop.pathao.received).toEqual([]);
});

test.each(["steadfast", "pathao"] as const)(
  "%s's news before its reply to the booking is kept",
  async (id) => {
    const shop = await openDispatch();
    const order = await shop.confirmed();
    await shop.bookAround(id, order, () =>
      shop[id].move(shop[id].parcels[0]!.consignment, "delivered"),
    );
    const { consignment } = shop[id].parcels[0]!;
    expect(await shop.read(order)).toMatchObject({
      status: "Delivered",
      consignment,
      withCourier: 1280,
      attention: null,
    });
  },
);

test("a replacement follows its own news, and collects only its own amount", async () => {
  const shop = await startFollowing();
  const { order, consignment } = await shop.typed("pathao");
  await shop.pathao.move(consignment, "delivered");
  const replacements = [{ sizeId: shop.shirt.sizeId("M"), quantity: 2 }];
  const second = shop.take("pathao", "1001-X1", 120_000).consignment;
  await shop.change(
    order,
    { action: "return", returned: [back(order)], replacements },
    { action: "ship", courier: "Pathao", consignment: second },
  );
  await shop.pathao.move(second, "delivered");
  shop.api.clock.now += HOUR;
  await shop.pathao.move(consignment, "delivered");
  expect(await shop.read(order)).toMatchObject({
    withCourier: 3680,
    amountDue: 0,
    attention: null,
  });
});

describe("news that contradicts the shop", () => {
  test("delivery after a cancellation keeps the money, also when the order is reopened", async () => {
    const shop = await startFollowing();
    const { order, consignment } = await shop.booked("steadfast");
    await shop.change(order, { action: "cancel" });
    await shop.steadfast.move(consignment, "delivered", { webhooks: 2 });
    const held = await shop.read(order);
    expect(held).toMatchObject({ status: "Cancelled", withCourier: 2480 });
    expect(held.attention).toContain("Steadfast delivered 1001");

    const entryId = held.ledger.find(({ kind }) => kind === "cancelled").id;
    await shop.owner.post(`${ADMIN}/orders/${order.id}/reversals`, {
      version: held.version,
      entryId,
      reason: "Delivered",
    });
    await shop.change(
      order,
      { action: "release" },
      { action: "confirm" },
      { action: "ship", courier: "Steadfast", consignment },
    );
    shop.api.clock.now += HOUR;
    await shop.steadfast.move(consignment, "delivered");
    expect(await shop.read(order)).toMatchObject({
      status: "Delivered",
      withCourier: 2480,
      refundDue: 0,
      attention: null,
    });
  });

  test("delivery of a parcel that staff took back keeps the money and leaves the stock", async () => {
    const shop = await startFollowing();
    const { order, consignment } = await shop.typed("pathao");
    await shop.change(order, { action: "return", returned: [back(order, 2)] });
    await shop.pathao.move(consignment, "delivered");
    const held = await shop.read(order);
    expect(held).toMatchObject({ status: "Returned", withCourier: 2480, total: 0 });
    expect(held.attention).toContain("was taken back as refused");
    expect(await shop.stock()).toBe(500);
  });

  test("a parcel that is picked up while on hold ships, and the hold says so", async () => {
    const shop = await startFollowing();
    const { order, consignment } = await shop.booked("pathao");
    await shop.api.db.updateTable("orders").set({ attention: "Call first." }).execute();
    await shop.pathao.move(consignment, "picked-up");
    expect(await shop.read(order)).toMatchObject({
      status: "Shipped",
      attention: expect.stringMatching(/^Call first\. Pathao picked up 1001 while/),
    });
  });

  test("a cancellation after delivery keeps the money, and staff can take it off the list", async () => {
    const shop = await startFollowing();
    const { order, consignment } = await shop.typed("steadfast");
    await shop.steadfast.move(consignment, "delivered");
    shop.api.clock.now += HOUR;
    await shop.steadfast.move(consignment, "coming-back");
    const held = await shop.read(order);
    expect(held.attention).toContain("was delivered, but Steadfast now says");
    expect(sumOf(held, "collected")).toBe(2480);

    const [{ id }] = (await shop.comingBack()).items;
    await Promise.all([1, 2].map(() => shop.staff.post(`${ADMIN}/coming-back/${id}/dismiss`, {})));
    expect((await shop.comingBack()).total).toBe(0);
    expect(texts(await shop.read(order)).filter((text) => text.startsWith("Nothing"))).toHaveLength(
      1,
    );
  });

  test("a lost parcel goes before staff, and one that is found again is delivered", async () => {
    const shop = await startFollowing();
    const { order, consignment } = await shop.typed("steadfast");
    await shop.steadfast.move(consignment, "lost");
    await shop.wait(MINUTE);
    expect((await shop.read(order)).attention).toContain("lost or damaged");
    expect((await shop.comingBack()).items).toMatchObject([{ outcome: "lost" }]);
    shop.api.clock.now += HOUR;
    await shop.steadfast.move(consignment, "delivered");
    expect(await shop.read(order)).toMatchObject({ status: "Delivered", withCourier: 2480 });
    expect((await shop.comingBack()).total).toBe(0);
  });

  test("a booking that is cancelled before pick-up stays in the shop, until the courier comes after all", async () => {
    const shop = await startFollowing();
    const { order, consignment } = await shop.booked("pathao");
    await shop.pathao.move(consignment, "coming-back");
    expect(await shop.read(order)).toMatchObject({
      status: "Processing",
      attention: expect.stringContaining("book it again"),
    });
    expect((await shop.comingBack()).total).toBe(0);
    shop.api.clock.now += HOUR;
    await shop.pathao.move(consignment, "picked-up");
    expect(await shop.read(order)).toMatchObject({ status: "Shipped", attention: null });
    expect((await shop.comingBack()).total).toBe(0);
  });
});
