import { expect, test } from "vitest";
import { ADMIN, openOrderDesk, TO_SHIPPED } from "../../test/order-desk";
import { placeOrder } from "../../test/shopping";

test("the queue is found by status, phone, name and any of an order's numbers", async () => {
  const { api, staff, shirt, enter, change } = await openOrderDesk();
  const first = await enter({ name: "100% Cotton Buyer", phone: "01911111111" });
  const second = await enter({ name: "ক্রেতা" });
  await change(second, ...TO_SHIPPED, { action: "shipment", courier: "RedX", consignment: "RX9" });
  await placeOrder(api, [shirt.line()], {}, { "x-test-preview": "1" });
  // The first release gave its test orders ordinary ids.
  const preview = await placeOrder(api, [shirt.line()]);
  await api.db.updateTable("orders").set({ isTest: 1 }).where("id", "=", preview.id).execute();
  const list = async (query: Record<string, string>) =>
    (await staff.get(`${ADMIN}/orders?${new URLSearchParams(query)}`)).json();
  const found = async (search: string) => (await list({ search })).orders.map(({ id }: any) => id);

  for (const search of ["+880 1911-111111", "১৯১১", "cotton b", "%", "#1001"]) {
    expect(await found(search), search).toEqual([first.id]);
  }
  for (const search of ["ক্রেতা", second.trackingId.toLowerCase(), "rx9"]) {
    expect(await found(search), search).toEqual([second.id]);
  }
  expect(await found("_")).toEqual([]);
  expect(await list({ queue: "Shipped" })).toMatchObject({
    total: 1,
    counts: { Pending: 1, Shipped: 1, "On hold": 0 },
    orders: [{ id: second.id }],
  });
  expect((await staff.get(`${ADMIN}/orders/${preview.id}`)).statusCode).toBe(404);
});

test("staff find sizes by words or SKU, and repeating an entry makes one order", async () => {
  const { api, staff, shirt } = await openOrderDesk();
  for (const search of ["shirt oxf", shirt.sku]) {
    const sizes = (await staff.get(`${ADMIN}/order-items?search=${search}`)).json();
    expect(sizes).toMatchObject([{ size: "M", unitPrice: 1200, stock: 10 }, { size: "L" }]);
  }
  const lines = [{ sizeId: shirt.sizeId(), quantity: 2 }];
  const entry = {
    method: "POST",
    url: `${ADMIN}/orders`,
    headers: { ...staff.headers, "idempotency-key": "once" },
    payload: { source: "messenger", name: "Test Caller", phone: "01812345678", lines },
  } as const;
  const replies = await Promise.all([api.app.inject(entry), api.app.inject(entry)]);
  expect(replies.map((reply) => reply.json().number)).toEqual(["1001", "1001"]);
  expect(replies.map((reply) => reply.json().attention)).toEqual([null, null]);
  const corrected = await api.app.inject({
    ...entry,
    payload: { ...entry.payload, discount: 100 },
  });
  expect(corrected.json().attention).toMatch(/not applied. Discount: Tk 0.* → Tk 100/);
  expect(await shirt.stock()).toMatchObject({ M: 8 });
});
