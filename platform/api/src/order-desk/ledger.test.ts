import { describe, expect, test } from "vitest";
import { addCoupon } from "../../test/coupons";
import {
  ADMIN,
  back,
  openOrderDesk,
  TO_COMPLETED,
  TO_DELIVERED,
  TO_SHIPPED,
} from "../../test/order-desk";
import { DHAKA, makeProduct, placeOrder, SYLHET, track } from "../../test/shopping";
import { signIn } from "../../test/sign-in";

async function openBooks() {
  const desk = await openOrderDesk();
  const owner = await signIn(desk.api);
  const tee = await makeProduct(desk.api, { name: "Tee", price: 1000 });
  const tees = (quantity: number, size = "M") => [{ sizeId: tee.sizeId(size), quantity }];
  async function reverse(order: any, kind: string, who = owner, reason = "A slip") {
    const { version, ledger } = await desk.read(order);
    const entryId = ledger.findLast((entry) => entry.kind === kind).id;
    const path = `${ADMIN}/orders/${order.id}/reversals`;
    return (await who.post(path, { version, entryId, reason })).json();
  }
  return { ...desk, owner, tee, tees, reverse };
}

describe("before the courier has paid", () => {
  test.each([
    { sold: 1, status: "Returned", total: 80 },
    { sold: 2, status: "Completed", total: 1080 },
  ])("one of $sold comes back, and the cash and the refund can both be recorded", async (row) => {
    const { api, tees, enter, change } = await openBooks();
    const order = await change(await enter({ lines: tees(row.sold) }), ...TO_DELIVERED);
    const cash = row.sold * 1000 + 80;

    const returned = await change(order, { action: "return", returned: [back(order)] });
    expect(returned).toMatchObject({ amountDue: 0, withCourier: cash, refundDue: 1000 });
    expect(await track(api, order.trackingId)).toMatchObject({
      PaymentStatus: "Refund due",
      TotalAmount: row.total,
      AmountDue: 0,
      RefundDue: 1000,
      ReturnedItems: [{ ProductName: "Tee", Quantity: 1 }],
    });
    expect(await change(order, { action: "cash", method: "Cash", amount: cash })).toMatchObject({
      status: row.status,
      withCourier: 0,
      refundDue: 1000,
    });
    expect(await change(order, { action: "refund", method: "bKash", amount: 1000 })).toMatchObject({
      paid: row.total,
      refundDue: 0,
    });
  });

  test("a payout does not settle what the customer left unpaid at the door", async () => {
    const { enter, change } = await openBooks();
    const short = await change(await enter(), ...TO_SHIPPED, {
      action: "deliver",
      collected: 1200,
    });
    expect(await change(short, { action: "cash", method: "Cash" })).toMatchObject({
      status: "Delivered",
      paid: 1200,
      withCourier: 0,
      amountDue: 80,
    });
  });

  test("a refused replacement is tracked with the pieces that it carried", async () => {
    const { api, tees, enter, change } = await openBooks();
    const order = await change(await enter({ lines: tees(1) }), ...TO_DELIVERED);
    const sent = await change(
      order,
      { action: "return", returned: [back(order)], replacements: tees(1, "L") },
      { action: "ship", courier: "Pathao" },
    );
    const returned = [{ lineId: sent.lines[1].id, quantity: 1, restock: true }];
    await change(sent, { action: "return", returned });
    expect((await track(api, order.trackingId)).Parcels[1]).toMatchObject({
      Status: "Returned",
      Items: [{ Size: "L", Quantity: 1 }],
    });
  });

  test("a lower total is less collected, unless the customer paid in full", async () => {
    const { enter, change } = await openBooks();
    const adjusted = async (more: object) =>
      change(await enter(), ...TO_DELIVERED, { action: "adjust", discount: 80, ...more });
    expect(await adjusted({})).toMatchObject({ withCourier: 1200, refundDue: 0 });
    expect(await adjusted({ paidInFull: true })).toMatchObject({
      withCourier: 1280,
      refundDue: 80,
    });
  });
});

describe("a discount", () => {
  test("on delivery stays there when goods come back", async () => {
    const { api, owner, change } = await openBooks();
    await addCoupon(owner, { code: "FREE", offer: { kind: "free-delivery" } });
    const polo = await makeProduct(api, { name: "Polo", price: 1690 });
    const jacket = await makeProduct(api, { name: "Jacket", price: 2350 });
    async function returnFirst(lines: any[], TOTAL_AMOUNT: number, steps: object[]) {
      const terms = { COUPON_CODE: "FREE", TOTAL_AMOUNT, Shipment: { CITY_ID: SYLHET } };
      const order = await change(await placeOrder(api, lines, terms), ...steps);
      return change(order, { action: "return", returned: [back(order)] });
    }
    expect((await returnFirst([jacket.line(), polo.line()], 4040, TO_SHIPPED)).total).toBe(1690);
    expect((await returnFirst([polo.line()], 1690, TO_COMPLETED)).refundDue).toBe(1690);
  });

  test("on goods leaves with them, and passes to another size", async () => {
    const { api, owner, tee, tees, change } = await openBooks();
    await addCoupon(owner, { code: "HALF", offer: { kind: "percent", percent: 50 } });
    const terms = { COUPON_CODE: "HALF", TOTAL_AMOUNT: 1080 };
    const order = await placeOrder(api, [tee.line("M", 2)], terms);
    expect((await change(order, { action: "edit", lines: tees(1) })).toCollect).toBe(580);
    expect((await change(order, { action: "edit", lines: tees(1, "L") })).toCollect).toBe(580);
  });

  test("in percent covers added pieces, at the rate it had, until staff choose another", async () => {
    const { api, owner, tee, tees, change } = await openBooks();
    await addCoupon(owner, { code: "HALF", offer: { kind: "percent", percent: 50 } });
    const order = await placeOrder(api, [tee.line()], { COUPON_CODE: "HALF", TOTAL_AMOUNT: 580 });
    await api.db.updateTable("coupons").set({ value: 10 }).execute();
    const discountAfter = async (edit) =>
      (await change(order, { action: "edit", ...edit })).discount;
    expect(await discountAfter({ lines: [...tees(2), ...tees(1, "L")] })).toBe(1500);
    expect(await discountAfter({ lines: tees(2), discount: 1000 })).toBe(1000);
    expect(await discountAfter({ lines: tees(3) })).toBe(1500);
    expect(await discountAfter({ discount: 300 })).toBe(300);
    expect(await discountAfter({ lines: tees(4) })).toBe(300);
  });
});

test("a delivery charge that staff set stays, until they give the city's own", async () => {
  const { tees, enter, change } = await openBooks();
  const edited = await change(await enter({ lines: tees(1) }), {
    action: "edit",
    deliveryCharge: 0,
  });
  for (const order of [edited, await enter({ lines: tees(1), deliveryCharge: 0 })]) {
    expect((await change(order, { action: "edit", cityId: SYLHET })).total).toBe(1000);
  }
  await change(edited, { action: "edit", deliveryCharge: 130 });
  expect((await change(edited, { action: "edit", cityId: DHAKA })).total).toBe(1080);
});

describe("reversing", () => {
  const advance = { action: "advance", method: "bKash", amount: 200, reference: "TX9" };

  test("moves an advance to the right order, which alone has its transaction id", async () => {
    const { enter, attempt, change, reverse } = await openBooks();
    const [wrong, right] = [await change(await enter(), advance), await enter()];
    expect((await attempt(right, advance)).detail).toContain("already recorded, on order 1001");

    const undone = await reverse(wrong, "advance");
    expect(undone).toMatchObject({ paymentStatus: "Unpaid", toCollect: 1280, payments: [] });
    expect(undone.ledger.slice(-2)).toMatchObject([
      { kind: "advance", amount: 200, isReversible: false },
      { kind: "advance", amount: -200, note: "A slip", reverses: wrong.payments[0].id },
    ]);
    expect((await change(right, advance)).payments).toMatchObject([{ reference: "TX9" }]);
    expect((await attempt(wrong, advance)).detail).toContain("already recorded, on order 1002");
  });

  test("takes an owner and a reason, happens once, and starts with what came later", async () => {
    const { staff, owner, enter, change, reverse } = await openBooks();
    const order = await change(await enter(), advance, { ...advance, action: "refund" });
    expect((await reverse(order, "refund", staff)).status).toBe(403);
    expect((await reverse(order, "refund", owner, " ")).status).toBe(400);
    expect((await reverse(order, "advance")).detail).toContain("Reverse the refund first");
    await reverse(order, "refund");
    expect((await reverse(order, "refund")).code).toBe("not-allowed");
    expect((await reverse(order, "advance")).paymentStatus).toBe("Unpaid");
  });

  test("a refusal puts the parcel back on its way, with its charge, and its pieces out of stock", async () => {
    const { shirt, enter, change, reverse } = await openBooks();
    const order = await change(await enter(), ...TO_SHIPPED);
    await change(order, { action: "return", returned: [back(order)] });
    expect(await reverse(order, "returned")).toMatchObject({
      status: "Shipped",
      parcels: [{ state: "Shipped", toCollect: 1280 }],
    });
    expect(await shirt.stock()).toMatchObject({ M: 9 });
  });

  test.each([
    ["a return", TO_COMPLETED, { returned: [true] }],
    ["a return of everything, partly damaged", TO_DELIVERED, { returned: [true, false] }],
    ["a partial delivery", TO_SHIPPED, { returned: [true] }],
    ["an exchange", TO_DELIVERED, { returned: [true], replacement: "L" }],
  ])("%s leaves the order as it was", async (_, steps, { returned, replacement }: any) => {
    const { api, owner, tee, tees, change, reverse } = await openBooks();
    await addCoupon(owner, { code: "HALF", offer: { kind: "percent", percent: 50 } });
    const terms = { COUPON_CODE: "HALF", TOTAL_AMOUNT: 1080 };
    const order = await change(await placeOrder(api, [tee.line("M", 2)], terms), ...steps);
    await change(order, {
      action: "return",
      returned: returned.map((restock) => back(order, 1, restock)),
      replacements: replacement && tees(1, replacement),
    });

    const { ledger, history, version, parcels, ...asItWas } = order;
    const undone = await reverse(order, "returned");
    expect(undone).toMatchObject(asItWas);
    expect(undone.parcels).toMatchObject([
      ...parcels,
      ...(replacement ? [{ state: "Cancelled" }] : []),
    ]);
    expect(await tee.stock()).toEqual({ M: 8, L: 10 });
    if (order.status === "Shipped") await change(order, { action: "deliver" });
  });

  test("a return goes alone once its replacement has left, so the customer has both", async () => {
    const { tee, tees, enter, change, reverse } = await openBooks();
    const order = await change(await enter({ lines: tees(1) }), ...TO_COMPLETED);
    const exchange = { action: "return", returned: [back(order)], replacements: tees(1, "L") };
    await change(order, exchange, { action: "ship", courier: "Steadfast" });
    expect(await reverse(order, "returned")).toMatchObject({
      amountDue: 1000,
      parcels: [{ state: "Delivered" }, { state: "Shipped", toCollect: 1000 }],
    });
    expect(await tee.stock()).toEqual({ M: 9, L: 9 });
  });

  test("an edit brings back the line that it removed, at the price paid", async () => {
    const { api, shirt, tee, tees, enter, change, reverse } = await openBooks();
    const order = await change(await enter({ discount: 100 }), { action: "edit", lines: tees(2) });
    await api.db.updateTable("sizes").set({ price: 150_000 }).execute();
    expect(await reverse(order, "goods")).toMatchObject({
      lines: [{ sizeId: shirt.sizeId("M"), unitPrice: 1200, quantity: 1, discount: 100 }],
      total: 1180,
    });
    expect([(await shirt.stock()).M, (await tee.stock()).M]).toEqual([9, 10]);
  });

  test("goods that were never in the parcel go back to stock, unless they are the last", async () => {
    const { owner, tee, tees, enter, change, reverse } = await openBooks();
    const entered = await enter({ lines: [...tees(1), ...tees(1, "L")], discount: 200 });
    const order = await change(entered, ...TO_DELIVERED);
    const { version, ...undone } = await reverse(order, "goods");
    expect(undone).toMatchObject({ lines: tees(1), total: 980, withCourier: 1880, refundDue: 900 });
    expect(await tee.stock()).toEqual({ M: 9, L: 10 });

    const last = { version, entryId: order.ledger[0].id, reason: "A slip" };
    const refused = await owner.post(`${ADMIN}/orders/${order.id}/reversals`, last);
    expect(refused.json().detail).toContain("left with nothing");
  });

  test("a payout, or an adjustment, takes along what it said of the collection", async () => {
    const { enter, change, reverse } = await openBooks();
    const order = await change(await enter(), ...TO_SHIPPED, {
      action: "deliver",
      collected: 1000,
    });
    const { ledger } = await change(order, { action: "cash", method: "Cash", amount: 1280 });
    expect(ledger.at(-1).takesAlong).toEqual([ledger.at(-2).id]);
    expect(await reverse(order, "cash")).toMatchObject({ withCourier: 1000, amountDue: 280 });

    await change(order, { action: "adjust", discount: 500 });
    expect(await reverse(order, "discount")).toMatchObject({ withCourier: 1000, amountDue: 280 });
  });

  test("a cancellation reopens the order, if its pieces are still in stock", async () => {
    const { tee, tees, enter, change, reverse } = await openBooks();
    const cancel = { action: "cancel" };
    const order = await change(await enter({ lines: tees(6) }), advance, cancel);
    const other = await enter({ lines: tees(5) });
    expect((await reverse(order, "goods")).detail).toContain("reverse the cancellation first");
    expect((await reverse(order, "cancelled")).code).toBe("out-of-stock");

    await change(other, cancel);
    expect(await reverse(order, "cancelled")).toMatchObject({
      status: "Pending",
      refundDue: 0,
      parcels: [{ state: "Pending", toCollect: 5880 }],
    });
    expect(await tee.stock()).toMatchObject({ M: 4 });
  });
});
