import { describe, expect, test } from "vitest";
import { ADMIN, openOrderDesk, TO_COMPLETED, TO_SHIPPED } from "../../test/order-desk";
import { addOrder, placeOrder, SYLHET, track } from "../../test/shopping";

test("an order goes to Completed, with tracking and the history following", async () => {
  const { api, staff, shirt, change } = await openOrderDesk();
  const order = await placeOrder(api, [shirt.line()]);
  const ship = { action: "ship", courier: "Pathao", consignment: "DA1", expectedOn: "2026-03-12" };

  await change(order, { action: "confirm" }, ship);
  expect(await track(api, order.trackingId)).toMatchObject({
    OrderStatus: "Shipped",
    Carrier: "Pathao",
    DeliveryDate: "2026-03-12",
    AmountDue: 1280,
  });
  await change(order, { action: "deliver" }, { action: "cash", method: "Cash", amount: 1000 });
  expect(await track(api, order.trackingId)).toMatchObject({
    OrderStatus: "Delivered",
    PaymentStatus: "Paid",
    AmountDue: 0,
  });
  const done = await change(order, { action: "cash", method: "bKash" });

  expect(done).toMatchObject({ status: "Completed", paymentStatus: "Paid", paid: 1280 });
  expect(done.history.map((event: any) => [event.actor, event.text]).toReversed()).toEqual([
    ["Shopper", "Placed the order (web)."],
    [staff.email, "Confirmed the order."],
    [staff.email, "Shipped by Pathao, consignment DA1, expected 2026-03-12."],
    [staff.email, "Marked the order delivered."],
    [staff.email, "Recorded the collection of Tk 1,000 (Cash)."],
    [staff.email, "Recorded the collection of Tk 280 (bKash). The order is now Completed."],
  ]);
});

test("a move that the state table forbids is refused and changes nothing", async () => {
  const { enter, attempt, change, read } = await openOrderDesk();
  const order = await enter();
  expect(await attempt(order, { action: "deliver" })).toMatchObject({
    status: 409,
    detail: "An order that is Pending cannot be delivered.",
  });
  const shipped = await change(order, ...TO_SHIPPED);
  for (const action of ["confirm", "cancel", "edit", "switch-to-cash"]) {
    expect(await attempt(order, { action })).toMatchObject({ code: "not-allowed" });
  }
  expect(await read(order)).toEqual(shipped);
});

test("an order cannot ship until it has an address, which brings its city's charge", async () => {
  const { enter, attempt, change } = await openOrderDesk();
  const order = await change(await enter({ address: "", cityId: null }), { action: "confirm" });
  const ship = { action: "ship", courier: "Steadfast" };

  expect((await attempt(order, ship)).detail).toBe("An order needs an address and a city to ship.");
  const edit = { action: "edit", address: "Zindabazar", thana: "Kotwali", cityId: SYLHET };
  const shipped = await change(order, edit, ship);
  expect(shipped).toMatchObject({ name: "Test Caller", city: "Sylhet", total: 1330 });
  expect(shipped.history[1].text).toContain("City: none → Sylhet. Delivery charge: Tk 0 → Tk 130.");
});

test("of several staff changing one order at once, one succeeds and the rest are told", async () => {
  const { staff, shirt, enter } = await openOrderDesk();
  const { id, version } = await enter();
  const cancel = () =>
    staff.post(`${ADMIN}/orders/${id}/changes`, { version, change: { action: "cancel" } });
  const replies = await Promise.all(Array.from({ length: 8 }, cancel));
  const refusals = replies.map((reply) => reply.json()).filter((body) => body.code);

  expect(refusals.map((body) => body.code)).toEqual(Array(7).fill("order-changed"));
  expect(refusals[0].detail).toContain(staff.email);
  expect(await shirt.stock()).toEqual({ M: 10, L: 10 });
});

describe("editing", () => {
  test("moves stock and totals, and a size swap keeps the price that was paid", async () => {
    const { api, shirt, enter, change } = await openOrderDesk();
    const order = await enter({ lines: [{ sizeId: shirt.sizeId("M"), quantity: 3 }] });
    await api.db.updateTable("sizes").set({ price: 150_000 }).execute();
    const lines = ["M", "L"].map((size) => ({ sizeId: shirt.sizeId(size), quantity: 1 }));

    const edited = await change(order, {
      action: "edit",
      lines,
      discount: 100,
      deliveryCharge: 60,
    });
    expect(edited).toMatchObject({ subtotal: 2400, total: 2360, toCollect: 2360 });
    expect(edited.history[0].text).toContain("Removed 2 × Oxford Shirt (Navy, M). Added 1 ×");
    expect(await shirt.stock()).toEqual({ M: 9, L: 9 });
  });

  test("beyond the stock or the order's worth loses nothing", async () => {
    const { shirt, enter, attempt, read } = await openOrderDesk();
    const order = await enter();
    const edit = (quantity: number, discount: number) => {
      const lines = [{ sizeId: shirt.sizeId("L"), quantity }];
      return attempt(order, { action: "edit", name: "Another", lines, discount });
    };
    expect((await edit(11, 0)).detail).toBe(
      "Oxford Shirt (Navy, L): 11 more needed, and 10 in stock.",
    );
    expect((await edit(1, 1281)).code).toBe("discount-too-large");
    expect((await edit(1, 0.5)).status).toBe(400);
    expect(await read(order)).toEqual(order);
    expect(await shirt.stock()).toEqual({ M: 9, L: 10 });
  });
});

test("an advance leaves a balance in whole taka, and is counted once", async () => {
  const { api, enter, attempt, change } = await openOrderDesk();
  await api.db.updateTable("sizes").set({ price: 119_950 }).execute();
  const [order, other] = [await enter(), await enter()];
  const advance = { action: "advance", method: "bKash", amount: 200, reference: "9ab7cd" };

  expect(await change(order, advance)).toMatchObject({ total: 1279.5, toCollect: 1079 });
  expect((await attempt(other, { ...advance, reference: "9AB7CD" })).code).toBe("reference-used");
  expect((await attempt(other, { ...advance, amount: 1280 })).code).toBe("amount-too-large");
  expect(await change(order, ...TO_COMPLETED)).toMatchObject({ status: "Completed", paid: 1279 });
});

test("cancelling an order with an advance leaves a refund due until it is recorded", async () => {
  const { enter, attempt, change } = await openOrderDesk();
  const order = await enter();
  const money = { method: "bKash", amount: 200 };
  expect(await change(order, { action: "advance", ...money }, { action: "cancel" })).toMatchObject({
    refundDue: 200,
    toCollect: 0,
  });
  expect((await attempt(order, { action: "refund", ...money, amount: 201 })).status).toBe(409);
  expect(await change(order, { action: "refund", ...money })).toMatchObject({
    paymentStatus: "Refunded",
  });
});

test("a bulk move takes the orders that it can, and names the others", async () => {
  const { staff, enter, change, read } = await openOrderDesk();
  const orders = [await enter(), await change(await enter(), { action: "cancel" }), await enter()];
  const reply = await staff.post(`${ADMIN}/order-changes`, {
    orders,
    change: { action: "confirm" },
  });
  expect(reply.json()).toMatchObject({
    accepted: 2,
    refused: [{ number: "1002", reason: "An order that is Cancelled cannot be confirmed." }],
  });
  expect((await read(orders[2])).status).toBe("Processing");
});

test("a blocked phone cannot order in any spelling, but staff can still order for it", async () => {
  const { api, staff, shirt, enter } = await openOrderDesk({ RATE_LIMIT: "on" });
  await staff.post(`${ADMIN}/blocked-phones`, { phone: "+880 1712-345678", reason: "Prank" });

  expect((await addOrder(api, [shirt.line()])).Code).toBe("phone-blocked");
  for (let count = 0; count < 6; count++) {
    expect(await enter({ phone: "01712345678" })).toMatchObject({
      source: "phone",
      email: null,
      phoneRecord: { isBlocked: true },
    });
  }
  await staff.delete(`${ADMIN}/blocked-phones/01712345678`);
  await placeOrder(api, [shirt.line()]);
});
