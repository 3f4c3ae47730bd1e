import { expect, test } from "vitest";
import { openDispatch } from "../../../test/booking";
import { ADMIN, back, openOrderDesk, TO_DELIVERED } from "../../../test/order-desk";
import { doubtQueuedBookings } from "./after-restore";

test("a queue with a replacement in it is booked past a refusal, and handed over", async () => {
  const shop = await openDispatch();
  const { steadfast, shirt } = shop;
  const first = await shop.confirmed({ thana: "Dhanmondi", note: "Call\nfirst" });
  const barred = await shop.confirmed({ phone: "01911111111" });
  const worn = await shop.change(await shop.enter(), ...TO_DELIVERED);
  const replacements = [{ sizeId: shirt.sizeId("L"), quantity: 1 }];
  await shop.change(worn, { action: "return", returned: [back(worn)], replacements });
  steadfast.account.barred.add("01911111111");

  const { unbooked } = await shop.dispatch();
  expect(unbooked.map(({ number }) => number)).toEqual(["1001", "1002", "1003-X1"]);
  await shop.staff.post(`${ADMIN}/bookings`, { courier: "steadfast", parcels: unbooked });
  await shop.send("steadfast");

  const [booked, refused, replacement] = (await shop.dispatch()).bookings.map((row) => row.booking);
  expect(steadfast.parcel(booked.consignment)).toMatchObject({
    reference: expect.stringMatching(/^1001-[0-9A-F]{6}$/),
    address: "House 3, Road 7, Dhanmondi, Dhaka",
    toCollect: 128_000,
  });
  expect(steadfast.parcel(replacement.consignment).toCollect).toBe(0);
  expect(refused).toMatchObject({ state: "refused", problem: expect.stringContaining("phone") });
  expect(await shop.waiting()).toEqual({ toSeeTo: 1, paused: 0 });
  expect((await shop.read(first)).status).toBe("Processing");

  await shop.change(barred, { action: "edit", phone: "01922222222" });
  const mended = await shop.book("steadfast", barred);
  expect(mended).toMatchObject({ state: "booked", batch: booked.batch, changes: [] });

  const done = { accepted: 3, refused: [] };
  expect(await shop.handOver(booked, mended, replacement)).toEqual(done);
  expect(await shop.handOver(booked, mended, replacement)).toEqual(done);
  const { consignment } = booked;
  expect(await shop.read(first)).toMatchObject({ courier: "Steadfast", consignment });
  expect(await shop.dispatch()).toMatchObject({ unbooked: [], bookings: [] });

  const errands = await shop.api.db.selectFrom("errands").select("payload").execute();
  const bookings = await shop.api.db.selectFrom("bookings").selectAll().execute();
  expect(JSON.stringify([errands, bookings])).not.toMatch(/Test Caller|01812345678|House 3/);
});

test("two tabs that book one parcel with different couriers make one booking", async () => {
  const shop = await openDispatch();
  const orders = [await shop.confirmed(), await shop.confirmed()];
  const reports = await Promise.all([
    shop.queue("steadfast", orders),
    shop.queue("pathao", orders.toReversed()),
  ]);
  await Promise.all([shop.send("steadfast"), shop.send("pathao")]);

  expect(reports.map(({ accepted }) => accepted).sort()).toEqual([0, 2]);
  expect(reports.flatMap(({ refused }) => refused)[0].reason).toMatch(/has already booked it with/);
  expect([...shop.steadfast.parcels, ...shop.pathao.parcels]).toHaveLength(2);
});

test("staff choose the city and zone of an address that was not understood", async () => {
  const shop = await openDispatch();
  const order = await shop.confirmed({ address: "Middle of nowhere" });
  expect(await shop.book("pathao", order)).toMatchObject({ state: "refused", needsArea: true });

  const areas = async (query = "") =>
    (await shop.staff.get(`${ADMIN}/dispatch/areas/pathao${query}`)).json();
  const city = (await areas()).find(({ name }) => name === "Dhaka").id;
  const [{ id: zone }] = await areas(`?city=${city}`);
  expect(await shop.book("pathao", order, { area: { city, zone } })).toHaveProperty(
    "state",
    "booked",
  );
});

test("wrong keys pause the queue after one call, and it goes on when they are right", async () => {
  const shop = await openDispatch();
  const { steadfast, api } = shop;
  const orders = [await shop.confirmed(), await shop.confirmed(), await shop.confirmed()];
  const { apiKey } = steadfast.account;
  steadfast.account.apiKey = "another";
  await shop.queue("steadfast", orders);
  await shop.send("steadfast");
  api.clock.now += 9 * 24 * 3_600_000;
  await shop.send("steadfast");

  expect(steadfast.account.failures).toHaveLength(1);
  expect(await shop.waiting()).toEqual({ toSeeTo: 0, paused: 3 });
  const ids = [(await shop.bookingOf(orders[2])).id];
  await shop.staff.post(`${ADMIN}/bookings/withdrawals`, { ids });

  steadfast.account.apiKey = apiKey;
  await shop.checkKeys("steadfast");
  await shop.send("steadfast");
  expect(steadfast.parcels).toHaveLength(2);
  expect(await shop.dispatch()).toMatchObject({ pauses: [], unbooked: [{ number: "1003" }] });
});

test("a sheet leaves out a parcel that is queued, booked or has shipped as booked", async () => {
  const shop = await openDispatch();
  const [booked, free] = [await shop.confirmed(), await shop.confirmed()];
  const check = async () =>
    (
      await shop.staff.get(`${ADMIN}/courier-sheets/pathao/check?ids=${booked.id},${free.id}`)
    ).json();
  const leftOut = { accepted: 1, refused: [{ reason: "It is already booked with Steadfast." }] };

  await shop.queue("steadfast", [booked]);
  expect(await check()).toMatchObject(leftOut);
  await shop.send("steadfast");
  expect(await check()).toMatchObject(leftOut);
  await shop.change(booked, { action: "ship" });
  expect(await check()).toMatchObject(leftOut);
});

test("only a real, confirmed parcel is queued, and only with keys", async () => {
  const shop = await openDispatch();
  const [pending, homeless] = [await shop.enter(), await shop.confirmed({ address: "" })];
  const trial = await shop.confirmed();
  await shop.api.db.updateTable("orders").set({ isTest: 1 }).where("id", "=", trial.id).execute();
  const { refused } = await shop.queue("pathao", [pending, homeless, trial, { id: 99 }]);
  expect(refused.map(({ reason }) => reason)).toEqual([
    "The parcel is Pending.",
    "An order needs an address and a city to ship.",
    "There is no such parcel.",
    "There is no such parcel.",
  ]);

  const { staff } = await openOrderDesk();
  const body = { courier: "pathao", parcels: [{ orderId: 1 }] };
  expect((await staff.post(`${ADMIN}/bookings`, body)).json().code).toBe("no-keys");
});

test("what waited in a backup is asked about or put before staff, and never simply sent", async () => {
  const shop = await openDispatch();
  const [asked, typed] = [await shop.confirmed(), await shop.confirmed()];
  await shop.queue("steadfast", [asked]);
  await shop.queue("pathao", [typed]);
  const { reference } = await shop.bookingOf(asked);
  shop.steadfast.take({ reference, name: "", phone: "", address: "", toCollect: 1 });

  await doubtQueuedBookings(shop.api.db, shop.api.now());
  await shop.sendLater("steadfast");
  await shop.send("pathao");

  expect([...shop.steadfast.bookingRequests(), ...shop.pathao.bookingRequests()]).toEqual([]);
  expect((await shop.bookingOf(asked)).changes).toContain("Collect Tk 1,280.");
  expect(await shop.bookingOf(typed)).toMatchObject({ state: "unsure", needsStaff: true });
});

test("a booking that a restore forgot is found again, by booking it or by a webhook", async () => {
  const shop = await openDispatch();
  const [again, heard] = [await shop.confirmed(), await shop.confirmed()];
  await shop.book("steadfast", again);
  const { consignment } = await shop.book("pathao", heard);
  await shop.api.db.deleteFrom("errands").execute();
  await shop.api.db.deleteFrom("bookings").execute();

  expect(await shop.book("steadfast", again)).toMatchObject({ state: "booked", needsStaff: true });
  expect(shop.steadfast.parcels).toHaveLength(1);
  await shop.pathao.move(consignment, "booked");
  expect(await shop.bookingOf(heard)).toMatchObject({ state: "booked", consignment });
});
