import { expect, test } from "vitest";
import { addCoupon, COUPONS } from "../../test/coupons";
import { openOrderDesk } from "../../test/order-desk";
import { startPayingShop } from "../../test/paying";
import { addOrder, DHAKA, makeProduct, placeOrder, SYLHET, storedOrder } from "../../test/shopping";
import { signIn } from "../../test/sign-in";

/** For one shirt at Tk 1,200, to Dhaka. */
const TENTH_OFF = { COUPON_CODE: "EID10", TOTAL_AMOUNT: 1160 };
const phone = (n: number) => ({ PHONE: `017000000${String(n).padStart(2, "0")}` });

test("each kind of coupon takes whole taka off, and never more than it covers", async () => {
  const { api, staff } = await openOrderDesk();
  const tee = await makeProduct(api, { name: "Tee", price: 999.5 });
  const cases = [
    [{ kind: "percent", percent: 15 }, 149],
    [{ kind: "percent", percent: 100 }, 999],
    [{ kind: "fixed", amount: 200 }, 200],
    [{ kind: "fixed", amount: 5000 }, 999],
    [{ kind: "free-delivery" }, 80],
  ] as const;
  for (const [index, [offer, off]] of cases.entries()) {
    await addCoupon(staff, { code: `save-${index}`, offer });
    const changes = { COUPON_CODE: ` Save-${index} `, TOTAL_AMOUNT: 1079.5 - off };
    expect(await placeOrder(api, [tee.line()], changes)).toMatchObject({
      couponCode: `SAVE-${index}`,
      discount: off * 100,
    });
  }
});

test("a coupon outside its terms refuses the order and takes no stock", async () => {
  const { api, staff, shirt } = await openOrderDesk();
  const cases = [
    [{ active: false }, "coupon-unknown"],
    [{ startsAt: api.now() + 1 }, "coupon-not-started"],
    [{ endsAt: api.now() }, "coupon-ended"],
    [{ minimum: 1201 }, "coupon-minimum"],
    [{ offer: { kind: "percent", percent: 5 } }, "total-changed"],
  ] as const;
  for (const [terms, Code] of cases) {
    await addCoupon(staff, { ...terms, code: Code });
    const reply = await addOrder(api, [shirt.line()], { ...TENTH_OFF, COUPON_CODE: Code });
    expect(reply).toMatchObject({ Issuccess: false, Code });
  }
  expect(await shirt.stock()).toEqual({ M: 10, L: 10 });

  await addCoupon(staff, { minimum: 1200, startsAt: api.now(), endsAt: api.now() + 1 });
  await placeOrder(api, [shirt.line()], TENTH_OFF);
});

test("a coupon limited to 5 gives 5 discounts in 50 parallel orders, and a cancellation frees one", async () => {
  const { api, staff, change } = await openOrderDesk();
  // A size each, so that no lock on stock puts the orders in line.
  const stock = Object.fromEntries(Array.from({ length: 50 }, (_, n) => [`S${n}`, 5]));
  const tee = await makeProduct(api, { name: "Tee", stock });
  const order = (n: number) =>
    addOrder(api, [tee.line(`S${n % 50}`)], { ...TENTH_OFF, Shipment: phone(n) });
  await addCoupon(staff, { maxUses: 5 });

  const replies = await Promise.all(Array.from({ length: 50 }, (_, n) => order(n)));
  const placed = replies.filter((reply) => reply.Issuccess);
  expect(placed).toHaveLength(5);
  expect(replies.filter((reply) => reply.Code === "coupon-used-up")).toHaveLength(45);
  expect((await staff.get(COUPONS)).json().items).toMatchObject([
    { uses: 5, given: 600, state: "used-up" },
  ]);

  await change(await storedOrder(api, placed[0].ORDER_ID), { action: "cancel" });
  expect([(await order(50)).Issuccess, (await order(51)).Issuccess]).toEqual([true, false]);
});

test("an order that expires unpaid frees its use", async () => {
  const { api, shirt, after } = await startPayingShop();
  await addCoupon(await signIn(api), { maxUses: 1, maxUsesPerPhone: 1 });
  await placeOrder(api, [shirt.line()], { ...TENTH_OFF, PAYMENT_METHOD: "stripe" });
  expect((await addOrder(api, [shirt.line()], TENTH_OFF)).Code).toBe("coupon-used-up");
  await after(31, "expire-orders");
  await placeOrder(api, [shirt.line()], TENTH_OFF);
});

test("the limit per phone holds however the number is typed, also in parallel", async () => {
  const { api, staff, shirt } = await openOrderDesk();
  await addCoupon(staff, { maxUsesPerPhone: 1 });
  const replies = await Promise.all(
    ["01712345678", "+880 1712-345678", "০১৭১২৩৪৫৬৭৮"].map((PHONE) =>
      addOrder(api, [shirt.line()], { ...TENTH_OFF, Shipment: { PHONE } }),
    ),
  );
  const refused = replies.filter((reply) => !reply.Issuccess);
  expect(refused.map(({ Code, Problems }) => [Code, Problems[0].field])).toEqual([
    ["coupon-already-used", "COUPON_CODE"],
    ["coupon-already-used", "COUPON_CODE"],
  ]);
  await placeOrder(api, [shirt.line()], { ...TENTH_OFF, Shipment: phone(1) });
});

test("neither a test order nor a repeated request takes a use", async () => {
  const { api, staff, shirt } = await openOrderDesk();
  await addCoupon(staff, { maxUses: 1, maxUsesPerPhone: 1 });
  const trial = await placeOrder(api, [shirt.line()], TENTH_OFF, { "x-test-preview": "1" });
  expect(trial.discount).toBe(12_000);

  const key = { "idempotency-key": "key-0123456789abcdef" };
  const first = await placeOrder(api, [shirt.line()], TENTH_OFF, key);
  expect(await placeOrder(api, [shirt.line()], TENTH_OFF, key)).toEqual(first);
});

test("free delivery stays free when staff add or change the city, and other discounts stay put", async () => {
  const { api, staff, shirt, change } = await openOrderDesk();
  await addCoupon(staff, { code: "FREE", offer: { kind: "free-delivery" } });
  await addCoupon(staff);
  const noCity = { COUPON_CODE: "FREE", TOTAL_AMOUNT: 1200, Shipment: { CITY_ID: null } };
  const free = await placeOrder(api, [shirt.line()], noCity);
  for (const cityId of [SYLHET, DHAKA]) {
    expect((await change(free, { action: "edit", cityId })).total).toBe(1200);
  }
  const other = await placeOrder(api, [shirt.line()], TENTH_OFF);
  expect((await change(other, { action: "edit", cityId: SYLHET })).discount).toBe(120);
});
