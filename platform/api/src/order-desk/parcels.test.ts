import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { ADMIN, back, openOrderDesk, TO_DELIVERED, TO_SHIPPED } from "../../test/order-desk";
import { makeProduct, track } from "../../test/shopping";

const CONFIRM = { action: "confirm" };
const ship = (consignment: string, courier = "Steadfast") => ({
  action: "ship",
  courier,
  consignment,
});
const exchange = (order: any, sizeId: number) => ({
  action: "return",
  returned: [back(order)],
  replacements: [{ sizeId, quantity: 1 }],
});

test.each([
  { price: 1000, collects: 0 },
  { price: 1500, collects: 500 },
])("before the payout, a replacement at $price collects $collects", async ({ price, collects }) => {
  const { api, staff, enter, change } = await openOrderDesk();
  const tee = await makeProduct(api, { name: "Tee", price: 1000 });
  const other = await makeProduct(api, { name: "Polo", price });
  const lines = [{ sizeId: tee.sizeId(), quantity: 1 }];
  const order = await change(await enter({ lines }), ...TO_DELIVERED);

  expect(await change(order, exchange(order, other.sizeId("L")))).toMatchObject({
    amountDue: collects,
    withCourier: 1080,
  });
  const sheet = await staff.get(`${ADMIN}/courier-sheets/steadfast`);
  expect(parse(sheet.body, { bom: true, columns: true })).toMatchObject([
    { Invoice: "1001-X1", Amount: String(collects) },
  ]);
  expect(await track(api, order.trackingId)).toMatchObject({
    ShipmentStatus: "Delivered",
    Carrier: order.courier,
    AmountDue: collects,
    ReturnedItems: [{ ProductName: "Tee" }],
    Parcels: [
      { Status: "Delivered", AmountDue: 0 },
      { Status: "Processing", AmountDue: collects, Items: [{ ProductName: "Polo", Size: "L" }] },
    ],
  });
  expect((await change(order, { action: "cash", method: "Cash" })).paid).toBe(1080);
});

test("a replacement goes through the queues, with its own consignment and mail", async () => {
  const { api, staff, shirt, enter, change } = await openOrderDesk();
  const found = async (query: string) => (await staff.get(`${ADMIN}/orders?${query}`)).json().total;
  const queues = async () => [await found("queue=Processing"), await found("queue=Shipped")];
  const entered = await enter({ email: "shopper@mail.example" });
  const order = await change(entered, CONFIRM, ship("SF-1"), { action: "deliver" });
  expect(await found("search=1001-X1")).toBe(0);

  await change(order, exchange(order, shirt.sizeId("L")));
  expect(await queues()).toEqual([1, 0]);
  expect((await change(order, ship("SF-2"))).parcels).toMatchObject([
    { number: "1001", state: "Delivered", consignment: "SF-1" },
    { number: "1001-X1", state: "Shipped", consignment: "SF-2" },
  ]);
  expect(await queues()).toEqual([0, 1]);
  for (const search of ["", "1001-X1", "1001-x1", "sf-1", "SF-2"]) {
    expect(await found(`search=${search}`)).toBe(1);
  }
  expect(await track(api, order.trackingId)).toMatchObject({
    ShipmentStatus: "Shipped",
    Consignment: "SF-2",
  });
  const mail = JSON.stringify(
    (await api.db.selectFrom("mails").selectAll().orderBy("id").execute()).at(-1),
  );
  expect(mail).toMatch(/Your replacement is on its way.*SF-2/);
  expect(mail).not.toContain("To pay on delivery");

  await change(order, { action: "deliver" });
  expect(await queues()).toEqual([0, 0]);
});

test("a shipment given after an exchange ships the replacement, and spares the first", async () => {
  const { shirt, enter, change } = await openOrderDesk();
  const order = await change(await enter(), CONFIRM, ship("SF-1"), { action: "deliver" });
  const shipment = { ...ship("SF-2"), action: "shipment" };
  expect(await change(order, exchange(order, shirt.sizeId("L")), shipment)).toMatchObject({
    consignment: "SF-2",
    parcels: [{ consignment: "SF-1" }, { consignment: "SF-2", state: "Shipped" }],
  });
});

test.each([
  { quantity: 1, parcels: [{ state: "Returned" }, { toCollect: 1280 }] },
  { quantity: 2, parcels: [{ state: "Shipped", toCollect: 2480 }, { toCollect: 0 }] },
])("exchanging one of $quantity on the way delivers nothing", async ({ quantity, parcels }) => {
  const { shirt, enter, change } = await openOrderDesk();
  const lines = [{ sizeId: shirt.sizeId(), quantity }];
  const order = await change(await enter({ lines }), ...TO_SHIPPED);
  expect(await change(order, exchange(order, shirt.sizeId("L")))).toMatchObject({
    status: "Shipped",
    deliveredAt: null,
    withCourier: 0,
    parcels,
  });
});

test("a shipped parcel's amount changes only with a word to tell the courier", async () => {
  const { enter, change } = await openOrderDesk();
  const advance = { action: "advance", method: "bKash", amount: 200 };
  const order = await change(await enter(), ...TO_SHIPPED, advance);
  expect(order.history[0].text).toContain("Tell Steadfast to collect Tk 1,080, not Tk 1,280");
  expect(await change(order, { action: "deliver", collected: 1280 })).toMatchObject({
    withCourier: 1280,
    refundDue: 200,
  });
});

test("a courier's consignment number goes to one parcel, even of several sent at once", async () => {
  const { enter, change, attempt } = await openOrderDesk();
  const orders = [];
  for (let count = 0; count < 4; count++) orders.push(await change(await enter(), CONFIRM));
  const replies = await Promise.all(orders.map((order) => attempt(order, ship("SF-1"))));
  const refused = orders.filter((_, index) => replies[index].code === "consignment-used");
  expect(refused).toHaveLength(3);
  expect((await attempt(refused[0], ship("sf-1", "STEADFAST"))).code).toBe("consignment-used");
  await change(refused[0], ship("SF-1", "Pathao"));
});

test("shipping in bulk gives each order its own consignment, and never a shared one", async () => {
  const { staff, enter, change, read } = await openOrderDesk();
  const orders = [];
  for (const shipAs of ["A1", "A2", undefined, undefined]) {
    const { id, version } = await change(await enter(), CONFIRM);
    orders.push({ id, version, shipAs });
  }
  const reply = await staff.post(`${ADMIN}/order-changes`, { orders, change: ship("B") });
  expect(reply.json().refused).toMatchObject([
    { number: "1004", reason: "Parcel 1003 already has this consignment number." },
  ]);
  const after = await Promise.all(orders.map(read));
  expect(after.map((order) => order.consignment)).toEqual(["A1", "A2", "B", null]);
});
