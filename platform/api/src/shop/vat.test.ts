import { orderSchema } from "@poshak/admin-contracts/orders";
import { vatIncluded } from "@poshak/admin-contracts/vat";
import { expect, test } from "vitest";
import { ADMIN, back, openOrderDesk, TO_DELIVERED } from "../../test/order-desk";
import { placeOrder } from "../../test/shopping";
import { signIn } from "../../test/sign-in";

const VAT = `${ADMIN}/vat`;
const SET = { bin: "000123456-0101", percent: 7.5 };
const vatOf = (order: unknown) => vatIncluded(orderSchema.parse(order));

async function openShop() {
  const desk = await openOrderDesk();
  const owner = await signIn(desk.api, "owner");
  await owner.put(VAT, SET);
  return { ...desk, owner };
}

test("an order keeps the BIN and the rate that it was placed under", async () => {
  const { api, owner, enter, read, shirt } = await openShop();
  const entered = await enter();
  const placed = await placeOrder(api, [shirt.line()]);
  await owner.put(VAT, { bin: "", percent: null });
  const without = await enter();
  await owner.put(VAT, { bin: "000999999-0202", percent: 4.35 });

  const kept = { bin: SET.bin, vatRate: 750 };
  expect(await read(entered)).toMatchObject(kept);
  expect(placed).toMatchObject(kept);
  expect(await read(without)).toMatchObject({ bin: null, vatRate: null });
  expect(vatOf(without)).toBe(0);
  expect(await enter()).toMatchObject({ vatRate: 435, total: entered.total });
});

test("the VAT follows edits, discounts and returns, and leaves delivery out", async () => {
  const { enter, change, shirt } = await openShop();
  const order = await enter();
  // Tk 1,200 × 7.5 / 107.5 is Tk 83.7209.
  expect(vatOf(order)).toBe(8372);
  const lines = [{ sizeId: shirt.sizeId("M"), quantity: 2 }];
  expect(vatOf(await change(order, { action: "edit", lines }))).toBe(16744);
  expect(vatOf(await change(order, { action: "edit", discount: 250, deliveryCharge: 300 }))).toBe(
    15000,
  );
  await change(order, ...TO_DELIVERED);
  expect(vatOf(await change(order, { action: "return", returned: [back(order)] }))).toBe(7500);
  expect(vatOf(await change(order, { action: "return", returned: [back(order)] }))).toBe(0);
  expect(vatOf(await change(await enter(), { action: "cancel" }))).toBe(0);
});

test("half a poisha goes up, and free delivery takes nothing off", () => {
  const order = { status: "Pending", subtotal: 10014, vatRate: 1200 } as const;
  // 10,014 × 12 / 112 is 1,072.93, and 14 × 12 / 112 is 1.5.
  expect(vatIncluded({ ...order, discount: 8000, deliveryDiscount: 8000 })).toBe(1073);
  expect(vatIncluded({ ...order, discount: 10000, deliveryDiscount: 0 })).toBe(2);
});

test("only an owner sets them, and no save of the other settings wipes them", async () => {
  const { api, staff, owner } = await openShop();
  expect((await staff.put(VAT, { bin: "", percent: null })).statusCode).toBe(403);
  const settings = (await owner.get(`${ADMIN}/settings`)).json();
  expect((await owner.put(`${ADMIN}/settings`, settings)).statusCode).toBe(200);
  expect((await owner.get(VAT)).json()).toEqual(SET);
  expect((await api.app.inject("/api/v1/shop")).body).not.toContain(SET.bin);
});

test("a BIN is read in any usual spelling, and a wrong one or a wrong rate is refused", async () => {
  const { owner } = await openShop();
  for (const bin of ["০০০১২৩৪৫৬-০১০১", "0001234560101", " 000 123 456 – 0101"]) {
    expect((await owner.put(VAT, { ...SET, bin })).json()).toEqual(SET);
  }
  for (const wrong of [{ bin: "12345" }, ...[0, -5, 100, 7.125].map((percent) => ({ percent }))]) {
    expect((await owner.put(VAT, { ...SET, ...wrong })).statusCode).toBe(400);
  }
  expect((await owner.get(VAT)).json()).toEqual(SET);
});
