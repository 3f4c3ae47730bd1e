import { expect, test } from "vitest";
import { openDispatch } from "../../../test/booking";

const HOUR = 3_600_000;

async function cancelledBy(courier: "steadfast" | "pathao") {
  const shop = await openDispatch();
  const order = await shop.confirmed();
  const first = await shop.book(courier, order);
  await shop[courier].move(first.consignment, "coming-back", { webhooks: 2 });
  shop.api.clock.now += HOUR;
  return { shop, order, first };
}

test.each(["steadfast", "pathao"] as const)(
  "a booking that %s cancels before pick-up ends, and the parcel is booked again",
  async (courier) => {
    const { shop, order, first } = await cancelledBy(courier);
    await shop.change(order, { action: "release" });
    expect((await shop.handOver(first)).accepted).toBe(0);
    expect(await shop.attempt(order, { action: "ship" })).toHaveProperty("status", 400);
    expect((await shop.read(order)).parcels[0].booking).toBeUndefined();

    const second = await shop.book(courier, order);
    expect(second.reference).not.toBe(first.reference);
    await shop[courier].sendWebhook(shop[courier].webhooks[0]!);
    expect(await shop.bookingsOf(order)).toMatchObject([{ id: second.id, needsStaff: false }]);
    await shop.handOver(second);
    expect(await shop.read(order)).toHaveProperty("consignment", second.consignment);
  },
);

test("a pick-up that is asked for again brings the booking back, with what changed meanwhile", async () => {
  const { shop, order, first } = await cancelledBy("pathao");
  await shop.change(order, { action: "edit", phone: "01711111111" });
  await shop.pathao.move(first.consignment, "booked");
  expect(await shop.bookingsOf(order)).toMatchObject([
    { id: first.id, state: "booked", changes: ["The phone is 01711111111."] },
  ]);
});

test("a cancelled booking that comes back after another was made must be cancelled", async () => {
  const { shop, order, first } = await cancelledBy("pathao");
  await shop.change(order, { action: "release" });
  await shop.book("steadfast", order);
  await shop.pathao.move(first.consignment, "booked");
  const states = (await shop.bookingsOf(order)).map(({ id, state }) => [id === first.id, state]);
  expect(states.sort()).toEqual([
    [false, "booked"],
    [true, "to-cancel"],
  ]);
});

test("a refusal that is heard of before its pick-up still ships the parcel", async () => {
  const shop = await openDispatch();
  const order = await shop.confirmed();
  const { consignment } = await shop.book("pathao", order);
  await shop.pathao.move(consignment, "picked-up", { webhooks: 0 });
  shop.api.clock.now += HOUR;
  await shop.pathao.move(consignment, "coming-back");
  await shop.pathao.sendWebhook(shop.pathao.webhooks[0]!);
  expect(await shop.read(order)).toMatchObject({ status: "Shipped", consignment, attention: null });
});
