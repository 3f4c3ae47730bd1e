import { expect, test } from "vitest";
import { back, openOrderDesk, TO_COMPLETED, TO_SHIPPED } from "../../test/order-desk";
import { makeProduct, track } from "../../test/shopping";

test("a size exchange swaps the stock, costs nothing, and shows in tracking", async () => {
  const { api, shirt, enter, change } = await openOrderDesk();
  const order = await change(await enter({ discount: 100 }), ...TO_COMPLETED);
  const replacements = [{ sizeId: shirt.sizeId("L"), quantity: 1 }];
  await change(order, { action: "return", returned: [back(order)], replacements });

  expect(await shirt.stock()).toEqual({ M: 10, L: 9 });
  expect(await track(api, order.trackingId)).toMatchObject({
    OrderStatus: "Completed",
    TotalAmount: 1180,
    Items: [{ Size: "L", Quantity: 1 }],
  });
});

test("an exchange for something dearer reopens the order until the rest is paid", async () => {
  const { api, enter, change } = await openOrderDesk();
  const jacket = await makeProduct(api, { name: "Jacket", price: 2000 });
  const order = await change(await enter(), ...TO_COMPLETED);
  const replacements = [{ sizeId: jacket.sizeId(), quantity: 1 }];
  const exchange = { action: "return", returned: [back(order)], replacements, deliveryCharge: 160 };

  expect(await change(order, exchange)).toMatchObject({ status: "Delivered", toCollect: 880 });
  expect((await change(order, { action: "cash", method: "Cash" })).status).toBe("Completed");
});

test("a partial delivery restocks or writes off, and shrinks the cash and the discount", async () => {
  const { shirt, enter, change } = await openOrderDesk();
  const lines = [{ sizeId: shirt.sizeId(), quantity: 3 }];
  const order = await change(await enter({ lines, discount: 100 }), ...TO_SHIPPED);
  const returned = [back(order), back(order, 1, false)];

  expect(await change(order, { action: "return", returned })).toMatchObject({
    status: "Delivered",
    discount: 33,
    toCollect: 1247,
    lines: [{ quantity: 3, returned: 2, writtenOff: 1 }],
  });
  expect(await shirt.stock()).toMatchObject({ M: 8 });
});

test("a refused parcel keeps the delivery out of the advance, and counts against the phone", async () => {
  const { enter, change } = await openOrderDesk();
  await change(await enter(), ...TO_COMPLETED);
  const advance = { action: "advance", method: "bKash", amount: 200 };
  const order = await change(await enter(), advance, ...TO_SHIPPED);

  expect(await change(order, { action: "return", returned: [back(order)] })).toMatchObject({
    status: "Returned",
    total: 80,
    refundDue: 120,
    phoneRecord: { delivered: 1, refused: 0 },
  });
  expect((await enter()).phoneRecord).toMatchObject({ delivered: 1, refused: 1 });
});

test("more than was sold, another order's line or a short replacement loses nothing", async () => {
  const { shirt, enter, change, attempt, read } = await openOrderDesk();
  const order = await change(await enter(), ...TO_COMPLETED);
  const other = await enter();
  const codeOf = async (returned: object[], replacements: object[] = []) =>
    (await attempt(order, { action: "return", returned, replacements })).code;

  expect(await codeOf([back(order), back(order)])).toBe("too-many-returned");
  expect(await codeOf([back(other)])).toBe("unknown-line");
  expect(await codeOf([back(order)], [{ sizeId: shirt.sizeId("L"), quantity: 11 }])).toBe(
    "out-of-stock",
  );
  expect(await read(order)).toEqual(order);
  expect(await shirt.stock()).toEqual({ M: 8, L: 10 });
});
