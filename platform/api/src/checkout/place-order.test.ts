import { describe, expect, test } from "vitest";
import {
  addOrder,
  expectLedgerToEqualStock,
  makeProduct,
  placeOrder,
  SYLHET,
  track,
} from "../../test/shopping";
import { startApi } from "../../test/start-api";

const times = <T>(count: number, run: (index: number) => Promise<T>) =>
  Promise.all(Array.from({ length: count }, (_, index) => run(index)));
const phone = (index: number) => ({ Shipment: { PHONE: `0171000${1000 + index}` } });

test("an order takes stock and is tracked as it was sold, whatever the browser claims", async () => {
  const api = await startApi();
  const shirt = await makeProduct(api);
  const order = await placeOrder(api, [shirt.line("M"), shirt.line("L"), shirt.line("M")], {
    STATUS: "Completed",
    DELIVERY_CHARGE: 0,
    TOTAL_AMOUNT: "3730.00",
    LOCALE: "bn",
    Shipment: { CITY_ID: String(SYLHET), PHONE: "+৮৮০ ১৭১২-৩৪৫৬৭৮" },
  });
  await api.db.updateTable("sizes").set({ price: 1 }).execute();

  expect(order).toMatchObject({ phone: "01712345678", locale: "bn", placedAt: api.now() });
  expect(await shirt.stock()).toEqual({ M: 8, L: 9 });
  expect(await track(api, order.trackingId)).toMatchObject({
    OrderStatus: "Pending",
    PaymentStatus: "Unpaid",
    TotalAmount: 3730,
    DeliveryCharge: 130,
    Items: [
      { ProductName: "Oxford Shirt", Color: "Navy", Size: "M", Quantity: 2, UnitPrice: 1200 },
      { Size: "L", Quantity: 1 },
    ],
  });
  await expectLedgerToEqualStock(api);
});

test("a running sale sets the price, until it ends", async () => {
  const api = await startApi();
  const shirt = await makeProduct(api);
  const sale = { name: "Eid", percent: 25, startsAt: api.now(), endsAt: api.now() + 1 };
  await api.db.insertInto("sales").values(sale).execute();
  await api.db.insertInto("saleProducts").values({ saleId: 1, productId: shirt.id }).execute();
  const reduced = [{ ...shirt.line(), PRICE: 900 }];

  expect(await placeOrder(api, reduced)).toMatchObject({ total: 98_000 });
  api.clock.now += 1;
  expect(await addOrder(api, reduced)).toMatchObject({ Code: "price-changed" });
});

describe("in parallel", () => {
  test("of 50 orders for the last piece one succeeds, and the rest take nothing", async () => {
    const api = await startApi();
    const shirt = await makeProduct(api, { stock: { M: 100, L: 1 } });
    const lines = [shirt.line("M"), shirt.line("L")];
    const replies = await times(50, (index) => addOrder(api, lines, phone(index)));

    expect(replies.filter((reply) => reply.Issuccess)).toHaveLength(1);
    expect(replies.filter((reply) => reply.Code === "out-of-stock")).toHaveLength(49);
    expect(await shirt.stock()).toEqual({ M: 99, L: 0 });
    await expectLedgerToEqualStock(api);
  });

  test("carts that hold the same sizes in opposite order all succeed", async () => {
    const api = await startApi();
    const shirt = await makeProduct(api, { stock: { M: 30, L: 30 } });
    const lines = [shirt.line("M"), shirt.line("L")];
    await times(30, (i) => placeOrder(api, i % 2 ? lines : lines.toReversed(), phone(i)));
    expect(await shirt.stock()).toEqual({ M: 0, L: 0 });
  });
});

describe("an Idempotency-Key", () => {
  const key = { "idempotency-key": "3f1c9a7be2d44c58" };

  test("makes one order of a double click and a late retry, even for the last piece", async () => {
    const api = await startApi();
    const shirt = await makeProduct(api, { stock: { M: 1 } });
    const replies = await times(10, () => addOrder(api, [shirt.line()], {}, key));
    api.clock.now += 86_400_000;
    const retry = await addOrder(api, [shirt.line()], { ORDER_DATE: "later" }, key);

    expect(retry.Issuccess).toBe(true);
    expect(replies).toEqual(Array(10).fill(retry));
    expect(await api.db.selectFrom("orders").select("id").execute()).toHaveLength(1);
  });

  test("holds the order, once, when a retry brings a corrected address", async () => {
    const api = await startApi();
    const shirt = await makeProduct(api);
    const send = (Shipment: object) => placeOrder(api, [shirt.line()], { Shipment }, key);
    const first = await send({ POSTAL_CODE: "১২০৫" });
    expect(await send({ POSTAL_CODE: "1205", PHONE: "+880 1712-345678" })).toEqual(first);

    const corrected = { POSTAL_CODE: "1205", ADDRESS: "Zindabazar", CITY_ID: SYLHET };
    await times(3, () => send(corrected));
    expect(await send(corrected)).toEqual({
      ...first,
      version: 1,
      attention:
        "It was sent again with other details, which were not applied. " +
        "Address: House 12, Road 5, Dhanmondi → Zindabazar. City: Dhaka → Sylhet.",
    });
    expect(await shirt.stock()).toMatchObject({ M: 9 });
  });

  test("never gives one shopper another's order", async () => {
    const api = await startApi();
    const shirt = await makeProduct(api);
    const replies = await times(5, (index) => addOrder(api, [shirt.line()], phone(index), key));
    expect(replies.filter((reply) => reply.Code === "key-reused")).toHaveLength(4);
    expect(await shirt.stock()).toMatchObject({ M: 9 });
  });

  test("is not used up by a refusal", async () => {
    const api = await startApi();
    const shirt = await makeProduct(api);
    expect((await addOrder(api, [shirt.line("M", 11)], {}, key)).Issuccess).toBe(false);
    expect((await addOrder(api, [shirt.line("M", 2)], {}, key)).Issuccess).toBe(true);
  });
});

test("an order from a preview is trackable, but takes no stock and meets no limit", async () => {
  const api = await startApi({ RATE_LIMIT: "on" });
  const shirt = await makeProduct(api, { stock: { M: 1 } });
  const preview = { "x-test-preview": "1" };
  const orders = await times(61, () => placeOrder(api, [shirt.line()], {}, preview));

  expect(await track(api, orders[0]!.trackingId)).toMatchObject({
    TotalAmount: 1280,
    IsTest: true,
  });
  expect(await addOrder(api, [shirt.line()], { PAYMENT_METHOD: "stripe" }, preview)).toMatchObject({
    Message: "A preview takes only cash on delivery.",
  });
  expect(await shirt.stock()).toEqual({ M: 1 });
  const real = await placeOrder(api, [shirt.line()]);
  expect(await track(api, real.trackingId)).not.toHaveProperty("IsTest");
});

test("a phone gets five open cash orders, and an address sixty tries a minute", async () => {
  const api = await startApi({ RATE_LIMIT: "on" });
  const shirt = await makeProduct(api);
  const replies = await times(61, () => addOrder(api, [shirt.line()]));

  expect(replies.filter((reply) => reply.Issuccess)).toHaveLength(5);
  expect(replies.filter((reply) => reply.Code === "too-many-open-orders")).toHaveLength(55);
  expect(replies.filter((reply) => reply.status === 429)).toHaveLength(1);
});
