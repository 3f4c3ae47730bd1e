import { expect, test } from "vitest";
import {
  addOrder,
  expectLedgerToEqualStock,
  makeProduct,
  placeOrder,
  track,
} from "../../test/shopping";
import { startApi } from "../../test/start-api";
import { changeProduct } from "../catalog/products/change-product";

const DAY = 24 * 60 * 60 * 1000;

async function openShop() {
  const api = await startApi();
  const shirt = await makeProduct(api, { stock: { M: 5, L: 9 } });
  /** Saves the form with these rows, each under its first name and its new one. */
  function rename(names: Record<string, string>, colour = "Navy") {
    const sizes = Object.entries(names).map(([first, name]) => ({
      id: shirt.sizeId(first),
      name,
      price: 1200,
    }));
    const colours = [{ id: shirt.line().VARIANT, name: colour, sizes }];
    const form = { id: shirt.id, name: "Oxford Shirt", menu: "MEN", category: "Shirts", colours };
    return changeProduct(api, form, "Owner");
  }
  const withId = (size: string) => ({ ...shirt.line(size), SIZE_ID: shirt.sizeId(size) });
  return { api, shirt, rename, withId };
}

test("a line is sold under the new names of its size and colour, with or without an id", async () => {
  const { api, shirt, rename, withId } = await openShop();
  await rename({ M: "40", L: "42" });
  await rename({ M: "Medium", L: "Large" }, "Midnight");
  const order = await placeOrder(api, [shirt.line("M"), withId("L")]);
  expect(order.attention).toBeNull();
  expect((await track(api, order.trackingId)).Items).toMatchObject([
    { Color: "Midnight", Size: "Medium" },
    { Color: "Midnight", Size: "Large" },
  ]);
});

test.each([
  { names: { M: "L", L: "XL" }, stock: { L: 5, XL: 8 } },
  { names: { M: "L", L: "M" }, stock: { L: 5, M: 8 } },
])("stock and lines stay with their sizes when they become $names", async ({ names, stock }) => {
  const { api, shirt, rename, withId } = await openShop();
  await rename(names);
  expect((await placeOrder(api, [withId("L")])).attention).toBeNull();
  expect(await shirt.stock()).toEqual(stock);
  await expectLedgerToEqualStock(api);
});

test("a bare name that has lately changed hands is held for staff to ask", async () => {
  const { api, shirt, rename } = await openShop();
  await rename({ M: "L", L: "XL" });
  expect((await placeOrder(api, [shirt.line("L")])).attention).toContain("meant another size");
  api.clock.now += 31 * DAY;
  expect((await placeOrder(api, [shirt.line("L")])).attention).toBeNull();
});

test("a removed size is not replaced by the one that takes its name", async () => {
  const { api, rename, withId } = await openShop();
  await rename({ M: "L" });
  expect(await addOrder(api, [withId("L")])).toMatchObject({ Code: "unavailable" });
});

test("an order sent again after a rename is the same order", async () => {
  const { api, shirt, rename, withId } = await openShop();
  const key = { "idempotency-key": "key-of-a-lost-reply" };
  const first = await placeOrder(api, [shirt.line("M")], {}, key);
  await rename({ M: "40", L: "42" });
  for (const line of [shirt.line("M"), { ...withId("M"), SIZE: "40", FORMER_SIZE: "M" }]) {
    expect((await placeOrder(api, [line], {}, key)).id).toBe(first.id);
  }
});
