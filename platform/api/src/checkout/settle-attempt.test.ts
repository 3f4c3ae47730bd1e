import { expect, test } from "vitest";
import { addOrder, makeProduct, placeOrder, SYLHET, storedOrder } from "../../test/shopping";
import { startApi } from "../../test/start-api";

const keyOf = (index: number) => `key-${String(index).padStart(32, "a")}`;
const header = (key: string) => ({ "idempotency-key": key });
const KEY = keyOf(0);

async function openShop() {
  const api = await startApi();
  const shirt = await makeProduct(api, { stock: { M: 50, L: 50 } });
  async function settle(key: string, corrected?: object) {
    const url = "/api/v1/order-attempts/settle";
    return (await api.app.inject({ method: "POST", url, payload: { key, corrected } })).json();
  }
  return { api, shirt, settle };
}

test("a key gives its order, however often and however late it is asked about", async () => {
  const { api, shirt, settle } = await openShop();
  const lines = [shirt.line("M", 2), shirt.line("L")];
  const order = await placeOrder(api, lines, {}, header(KEY));
  api.clock.now += 60 * 86_400_000;

  const line = { productId: shirt.id, variantId: shirt.line().VARIANT };
  const found = {
    orderId: order.publicId,
    trackingId: order.trackingId,
    status: "Pending",
    paymentMethod: "cod",
    total: 3680,
    placedAt: order.placedAt,
    lines: [
      { ...line, size: "M", quantity: 2 },
      { ...line, size: "L", quantity: 1 },
    ],
  };
  expect([await settle(KEY), await settle(KEY)]).toEqual([{ order: found }, { order: found }]);
  expect(await placeOrder(api, lines, {}, header(KEY))).toEqual(order);
});

test("after the answer that there is no order, a late request makes none", async () => {
  const { api, shirt, settle } = await openShop();
  expect(await settle(KEY)).toEqual({ order: null });
  expect(await addOrder(api, [shirt.line()], {}, header(KEY))).toMatchObject({
    Issuccess: false,
    Code: "key-closed",
  });
  expect(await settle(KEY)).toEqual({ order: null });
  expect(await shirt.stock()).toMatchObject({ M: 50 });
});

test("an order and the question about it, sent together, always agree", async () => {
  const { api, shirt, settle } = await openShop();
  const races = Array.from({ length: 20 }, async (_, index) => {
    const key = keyOf(index);
    const Shipment = { PHONE: `0171000${1000 + index}` };
    const [reply, { order }] = await Promise.all([
      addOrder(api, [shirt.line()], { Shipment }, header(key)),
      // Behind other calls, so that some of the questions meet an order under way.
      (index % 2 ? shirt.stock().then(shirt.stock) : Promise.resolve()).then(() => settle(key)),
    ]);
    expect(reply.Tracking ?? reply.Code).toBe(order?.trackingId ?? "key-closed");
    return order;
  });
  const made = (await Promise.all(races)).filter(Boolean);
  expect(await shirt.stock()).toMatchObject({ M: 50 - made.length });
});

test.each(["1", "order-000000000000000000000000000001"])(
  "a key such as %s opens no order, and cannot be closed by a stranger",
  async (key) => {
    const { api, shirt, settle } = await openShop();
    const unused = await settle(key);
    expect(unused).toMatchObject({ status: 400 });
    await placeOrder(api, [shirt.line()], {}, header(key));
    expect(await settle(key)).toEqual(unused);
  },
);

test("corrected details are not applied, and hold the order for staff", async () => {
  const { api, shirt, settle } = await openShop();
  const order = await placeOrder(api, [shirt.line()], {}, header(KEY));
  const { name, email, address, postcode, note } = order;
  await settle(KEY, { name, email, address, postcode, note, phone: "01812345678", cityId: SYLHET });
  expect(await storedOrder(api, order.publicId)).toEqual({
    ...order,
    version: 1,
    attention: expect.stringContaining("Phone: 01712345678 → 01812345678. City: Dhaka → Sylhet."),
  });
});

test("an order from a preview is found like any other", async () => {
  const { api, shirt, settle } = await openShop();
  const order = await placeOrder(
    api,
    [shirt.line()],
    {},
    { ...header(KEY), "x-test-preview": "1" },
  );
  expect((await settle(KEY)).order.trackingId).toBe(order.trackingId);
});
