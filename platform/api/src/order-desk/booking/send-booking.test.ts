import { expect, test } from "vitest";
import { openDispatch } from "../../../test/booking";

const STRANGER = { name: "Other", phone: "01999999999", address: "Banani", toCollect: 50_000 };

test.each(["lost-reply", "down", "nonsense"] as const)(
  "after %s, a courier that can be asked ends with one booking, beside a stranger's 1001",
  async (fault) => {
    const shop = await openDispatch();
    const { steadfast } = shop;
    const stranger = steadfast.take({ ...STRANGER, reference: "1001" });
    const order = await shop.confirmed();
    steadfast.failBookings(fault);

    expect(await shop.book("steadfast", order)).toMatchObject({ isBeingAsked: true });
    await shop.send("steadfast");
    await steadfast.move(stranger.consignment, "picked-up");
    expect(await shop.bookingOf(order)).toHaveProperty("state", "unsure");

    await shop.sendLater("steadfast");
    expect(steadfast.parcels).toHaveLength(2);
    expect(steadfast.bookingRequests()).toHaveLength(fault === "lost-reply" ? 1 : 2);
    const { consignment } = steadfast.parcels[1]!;
    expect(await shop.bookingOf(order)).toMatchObject({
      state: "booked",
      consignment,
      changes: [],
    });
  },
);

test("a booking with no number can leave, and a webhook brings the number later", async () => {
  const shop = await openDispatch();
  const { steadfast } = shop;
  const stranger = steadfast.take({ ...STRANGER, reference: "1001" });
  const order = await shop.confirmed();
  steadfast.failBookings("lost-reply");
  await shop.book("steadfast", order);
  steadfast.faultFor = ({ path }) => (path.includes("trackings") ? "nonsense" : undefined);
  await shop.sendLater("steadfast");

  const booking = await shop.bookingOf(order);
  expect(booking).toMatchObject({ state: "booked", consignment: null, needsStaff: true });
  await shop.handOver(booking);
  await steadfast.move(stranger.consignment, "delivered");
  const { consignment } = await steadfast.move(booking.reference, "picked-up");
  expect(await shop.read(order)).toMatchObject({ status: "Shipped", consignment });
  expect(await shop.bookingsOf(order)).toEqual([]);
});

test("a time-out at a courier that cannot be asked waits for staff, whose number is checked", async () => {
  const shop = await openDispatch();
  const { pathao } = shop;
  const [order, other] = [await shop.confirmed(), await shop.confirmed()];
  const others = await shop.book("pathao", other);
  pathao.failBookings("lost-reply");
  const booking = await shop.book("pathao", order);
  await shop.sendLater("pathao");

  expect(booking).toMatchObject({ state: "unsure", isBeingAsked: false, needsStaff: true });
  expect(pathao.parcels).toHaveLength(2);
  expect((await shop.queue("steadfast", [order])).accepted).toBe(0);
  expect((await shop.attempt(order, { action: "ship" })).code).toBe("not-booked");

  const found = (consignment: string) => shop.answer(booking, "found", { consignment });
  expect(await found("DL999")).toBe("Pathao has no such consignment.");
  expect(await found(others.consignment)).toMatch(/^That is the consignment of 1002-/);
  const { consignment } = pathao.parcel(booking.reference);
  expect(await found(` ${consignment.toLowerCase().replace("1", "১")} `)).toBe("saved");
  expect(await shop.bookingOf(order)).toMatchObject({ consignment, needsStaff: false });
  expect(await shop.answer(booking, "not-booked")).toBe("Not saved: this booking has been made.");
});

test("a webhook settles a doubt, and corrects a number that could not be checked", async () => {
  const shop = await openDispatch();
  const { pathao } = shop;
  const [silent, mistyped] = [await shop.confirmed(), await shop.confirmed()];
  pathao.failBookings("lost-reply", "lost-reply");
  const bookings = [await shop.book("pathao", silent), await shop.book("pathao", mistyped)];
  pathao.fault = "down";
  await shop.answer(bookings[1], "found", { consignment: "DL0" });

  for (const [index, order] of [silent, mistyped].entries()) {
    const { consignment } = await pathao.move(bookings[index].reference, "booked");
    expect(await shop.bookingsOf(order)).toMatchObject([{ consignment, needsStaff: false }]);
  }
});

test.each(["pathao", "steadfast"])(
  "staff who overlook a booking and book again with %s are told to cancel the first",
  async (courier) => {
    const shop = await openDispatch();
    const order = await shop.confirmed();
    shop.pathao.failBookings("lost-reply");
    await shop.answer(await shop.book("pathao", order), "not-booked");
    const second = await shop.book(courier, order);

    const { consignment } = await shop.pathao.move(shop.pathao.parcels[0]!.consignment, "booked");
    expect(await shop.bookingsOf(order)).toMatchObject([
      { state: "to-cancel", consignment, problem: "The parcel has another booking." },
      { state: "booked", consignment: second.consignment },
    ]);
  },
);

test.each([
  ["picked-up", { status: "Shipped", withCourier: 0 }],
  ["delivered", { status: "Delivered", withCourier: 1280 }],
] as const)("an overlooked booking that is %s takes its parcel along", async (stage, expected) => {
  const shop = await openDispatch();
  const order = await shop.confirmed();
  shop.pathao.failBookings("lost-reply");
  const booking = await shop.book("pathao", order);
  await shop.answer(booking, "not-booked");

  const { consignment } = await shop.pathao.move(booking.reference, stage, { webhooks: 2 });
  expect(await shop.read(order)).toMatchObject({ ...expected, consignment, attention: null });
});

test("a courier that can be asked overrules staff who overlook or misread its booking", async () => {
  const shop = await openDispatch();
  const { steadfast } = shop;
  const stranger = steadfast.take({ ...STRANGER, reference: "FB-77" });
  const orders = [await shop.confirmed(), await shop.confirmed(), await shop.confirmed()];
  steadfast.failBookings("lost-reply", "lost-reply", "down");
  const bookings = [];
  for (const order of orders) bookings.push(await shop.book("steadfast", order));
  const [overlooked, misread, lost] = bookings;

  expect(await shop.answer(overlooked, "not-booked")).toMatch(/has been made/);
  expect(await shop.answer(misread, "found", { consignment: stranger.consignment })).toBe(
    `Not saved: its consignment number is ${steadfast.parcel(misread.reference).consignment}.`,
  );
  expect(await shop.answer(lost, "not-booked")).toBe("saved");
  expect((await shop.queue("pathao", orders)).accepted).toBe(1);
});

test.each([
  ["steadfast", "booked"],
  ["pathao", "unsure"],
] as const)("a kill during a call to %s leaves one parcel, %s", async (courier, state) => {
  const shop = await openDispatch();
  const order = await shop.confirmed();
  await new Promise((killed) => shop.bookAround(courier, order, () => new Promise(killed)));

  shop.api.clock.now += 2 * 60_000;
  await shop.send(courier);
  expect(shop[courier].bookingRequests()).toHaveLength(1);
  expect(await shop.bookingOf(order)).toHaveProperty("state", state);
});

test("a webhook that overtakes the reply makes no second booking", async () => {
  const shop = await openDispatch();
  const order = await shop.confirmed();
  const { pathao } = shop;
  await shop.bookAround("pathao", order, () => pathao.move(pathao.parcels[0]!.reference, "booked"));

  expect(await shop.bookingsOf(order)).toMatchObject([{ state: "booked", needsStaff: false }]);
  const { history } = await shop.read(order);
  expect(history.filter(({ text }) => text.startsWith("Booked"))).toHaveLength(1);
});

test("a courier that has gone silent does not put a whole queue in doubt", async () => {
  const shop = await openDispatch();
  const orders = [];
  for (const size of "MMMLLL") {
    const lines = [{ sizeId: shop.shirt.sizeId(size), quantity: 1 }];
    orders.push(await shop.confirmed({ lines }));
  }
  shop.pathao.failBookings(...Array(4).fill("down"));
  await shop.queue("pathao", orders);
  await shop.send("pathao");
  await shop.sendLater("pathao");
  expect(await shop.waiting()).toEqual({ toSeeTo: 4, paused: 2 });

  shop.api.clock.now += 3 * 60_000;
  await shop.send("pathao");
  expect(shop.pathao.parcels).toHaveLength(2);
});
