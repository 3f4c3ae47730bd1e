import { expect, test } from "vitest";
import { DAY, HOUR, MINUTE, startFollowing } from "../../../test/following";
import { courierById } from "../couriers";
import { askCourier } from "./ask-courier";

const questions = ({ received }: { received: { path: string }[] }) =>
  received.filter(({ path }) => /status_|\/info$/.test(path)).length;

test.each(["steadfast", "pathao"] as const)(
  "%s is asked about booked and typed parcels until they arrive",
  async (id) => {
    const shop = await startFollowing();
    const parcels = [await shop.booked(id), await shop.typed(id)];
    await shop.wait(MINUTE);
    for (const { consignment } of parcels)
      await shop[id].move(consignment, "delivered", { webhooks: 0 });
    await shop.wait(29 * MINUTE);
    expect(questions(shop[id])).toBe(2);
    await shop.wait(MINUTE);
    for (const { order } of parcels) {
      expect(await shop.read(order)).toMatchObject({ status: "Delivered", withCourier: 2480 });
    }
    await shop.wait(DAY);
    expect(questions(shop[id])).toBe(4);
  },
);

test("the questions thin out with age and end after 60 days, and add nothing to the order", async () => {
  const shop = await startFollowing();
  const { order } = await shop.typed("steadfast");
  const askedAfter = async (...pauses: number[]) => {
    const before = questions(shop.steadfast);
    for (const pause of pauses) await shop.wait(pause);
    return questions(shop.steadfast) - before;
  };
  expect(await askedAfter(0, HOUR, HOUR, HOUR)).toBe(4);
  expect(await askedAfter(3 * DAY, HOUR, HOUR, HOUR)).toBe(2);
  expect((await shop.newsOf(order)).news).toHaveLength(1);
  expect((await shop.read(order)).version).toBe(order.version);
  expect(await askedAfter(11 * DAY, 12 * HOUR, 12 * HOUR)).toBe(2);
  expect(await askedAfter(46 * DAY, DAY, 30 * DAY)).toBe(1);
});

test("two instances together ask 60 questions a minute, and none twice", async () => {
  const shop = await startFollowing();
  const { order } = await shop.typed("pathao");
  const more = Array.from({ length: 69 }, (_, index) => ({
    orderId: order.id,
    exchange: index + 1,
    state: "Shipped" as const,
    courier: "Pathao",
    consignment: `DL${index}`,
  }));
  await shop.api.db.insertInto("parcels").values(more).execute();
  const round = () => askCourier(shop.api, courierById("pathao"));
  await Promise.all([round(), round()]);
  await round();
  expect(questions(shop.pathao)).toBe(60);
  await shop.wait(MINUTE);
  expect(questions(shop.pathao)).toBe(70);
  expect(new Set(shop.pathao.received.map(({ path }) => path)).size).toBe(
    shop.pathao.received.length,
  );
});

test("wrong keys silence it, and a courier that is down keeps the other's parcels moving", async () => {
  const shop = await startFollowing();
  const [, , other] = [
    await shop.typed("steadfast"),
    await shop.typed("steadfast"),
    await shop.typed("pathao"),
  ];
  shop.steadfast.fault = "down";
  await shop.pathao.move(other.consignment, "delivered", { webhooks: 0 });
  await shop.wait(MINUTE);
  expect((await shop.read(other.order)).status).toBe("Delivered");
  expect(shop.steadfast.received).toHaveLength(1);

  shop.steadfast.fault = undefined;
  shop.steadfast.account.apiKey = "withdrawn";
  await shop.wait(HOUR);
  const asked = questions(shop.steadfast);
  for (let minute = 0; minute < 10; minute++) await shop.wait(MINUTE);
  await shop.wait(DAY);
  expect(questions(shop.steadfast)).toBe(asked);
  expect(shop.steadfast.account.lockedUntil).toBe(0);
});

test("mistyped numbers never lock the account, and a corrected one is followed", async () => {
  const shop = await startFollowing();
  let order = { id: 0 };
  for (let count = 0; count < 11; count++) {
    order = await shop.change(await shop.confirmed(), {
      action: "ship",
      courier: "Steadfast",
      consignment: `9${count}`,
    });
  }
  const { consignment } = shop.take("steadfast", "from the panel");
  await shop.steadfast.move(consignment, "delivered", { webhooks: 0 });
  await shop.wait(MINUTE);
  await shop.change(order, { action: "shipment", courier: "Steadfast", consignment });
  for (let minute = 0; minute < 60; minute++) await shop.wait(MINUTE);
  expect(shop.steadfast.account.lockedUntil).toBe(0);
  expect((await shop.read(order)).status).toBe("Delivered");
});

test("numbers that the courier does not know soon stop using up its patience", async () => {
  const shop = await startFollowing();
  const { order } = await shop.booked("steadfast");
  await shop.wait(MINUTE);
  await shop.change(order, { action: "cancel" });
  const mistyped = { action: "ship", courier: "Steadfast", consignment: "9" };
  await shop.change(await shop.confirmed(), mistyped);
  // As if staff had deleted the cancelled one in its panel.
  await shop.api.db.updateTable("trails").set({ consignment: "8" }).execute();
  await shop.api.db.updateTable("bookings").set({ consignment: "8" }).execute();

  for (let hours = 0; hours < 5 * 24; hours += 6) await shop.wait(6 * HOUR);
  const asked = (number: string) =>
    shop.steadfast.received.filter(({ path }) => path.endsWith(`/${number}`)).length;
  expect([asked("8"), asked("9")]).toEqual([1, 6]);
});
