import { expect, test } from "vitest";
import { addCoupon } from "../../test/coupons";
import { startMailingShop } from "../../test/mailing";
import { startPayingShop } from "../../test/paying";
import {
  addOrder,
  expectLedgerToEqualStock,
  placeOrder,
  SYLHET,
  storedOrder,
  track,
} from "../../test/shopping";

test("the last pieces and a one-use coupon pass to the new order, and never to a rival", async () => {
  const { api, owner, shirt, post } = await startMailingShop();
  await addCoupon(owner, { code: "ONCE", offer: { kind: "fixed", amount: 80 }, maxUses: 1 });
  const all = [shirt.line("M", 10)];
  const terms = { COUPON_CODE: "ONCE", TOTAL_AMOUNT: 12_000 };
  const { publicId } = await placeOrder(api, all, { ...terms, PAYMENT_METHOD: "stripe" });
  const check = async (replaces?: string) =>
    (await post("/api/v1/coupons/check", { code: "ONCE", replaces })).json().code;
  expect([await check(publicId), await check(), await check("another")]).toEqual([
    "ONCE",
    "coupon-used-up",
    "coupon-used-up",
  ]);

  const rival = () => addOrder(api, [shirt.line()], { Shipment: { PHONE: "01812345678" } });
  const [before, own, after] = await Promise.all([
    rival(),
    placeOrder(api, all, { ...terms, REPLACES: publicId }),
    rival(),
  ]);
  expect([before.Code, after.Code]).toEqual(["out-of-stock", "out-of-stock"]);
  expect(own).toMatchObject({ paymentMethod: "cod", couponCode: "ONCE" });
  expect((await storedOrder(api, publicId)).status).toBe("Cancelled");
  const hold = await api.app.inject(`/api/v1/payments/${publicId}`);
  expect(Object.keys(hold.json()), "its id no longer opens the address").toEqual(["heldUntil"]);
  expect(await check(own.publicId), "a cash order's use counts").toBe("coupon-used-up");
  await expectLedgerToEqualStock(api);
});

test("the earlier order stands, and can be paid, when the new one is refused", async () => {
  const { api, order, shirt } = await startPayingShop();
  const earlier = await order("stripe");
  await earlier.createIntent();
  const reply = await addOrder(api, [shirt.line("L", 11)], { REPLACES: earlier.publicId });
  expect(reply.Code).toBe("out-of-stock");
  expect(await shirt.stock()).toEqual({ M: 9, L: 10 });
  expect(await earlier.addPayment((await earlier.chargeCard()).id)).toMatchObject({
    Issuccess: true,
  });
});

test("a new city brings a new total, and the card payment of the old one is withdrawn", async () => {
  const { api, order, shirt, stripe, post } = await startPayingShop();
  const earlier = await order("stripe");
  await earlier.createIntent();
  const Shipment = { CITY_ID: SYLHET, ADDRESS: "Zindabazar" };
  const moved = {
    REPLACES: earlier.publicId,
    PAYMENT_METHOD: "stripe",
    TOTAL_AMOUNT: 1330,
    Shipment,
  };
  const place = () =>
    placeOrder(api, [shirt.line()], moved, { "idempotency-key": "key-0123456789abcdef" });
  const { publicId } = await place();
  expect((await place()).publicId, "a repeat").toBe(publicId);

  await post("/api/Order/create-payment-intent", { ORDER_NO: publicId });
  expect(stripe.intents).toMatchObject([{ status: "canceled" }, { amount: 133_000 }]);
  const { details } = (await api.app.inject(`/api/v1/payments/${publicId}`)).json();
  expect(details).toMatchObject({ address: "Zindabazar", cityId: SYLHET });
  expect(await shirt.stock()).toEqual({ M: 9, L: 10 });
});

test("an order that has gone ahead is not replaced, even if only its provider knows", async () => {
  const { api, order, shirt } = await startPayingShop();
  const [byCard, hosted, cash] = [
    await order("stripe"),
    await order("sslcommerz"),
    await order("cod"),
  ];
  await byCard.chargeCard();
  await hosted.payHosted();
  for (const { publicId } of [byCard, hosted, cash]) {
    const reply = await addOrder(api, [shirt.line()], { REPLACES: publicId });
    expect(reply.Code).toBe("earlier-order-stands");
  }
  expect([(await byCard.read()).paid, (await hosted.read()).paid]).toEqual([128_000, 128_000]);
  expect(await shirt.stock()).toEqual({ M: 7, L: 10 });
});

test("while its provider gives no answer, an order is replaced only once the shopper cancels it", async () => {
  const { api, order, shirt, sslcommerz } = await startPayingShop();
  const earlier = await order("sslcommerz");
  await earlier.hostedPage();
  sslcommerz.fault = "nonsense";
  const again = () => addOrder(api, [shirt.line()], { REPLACES: earlier.publicId });
  expect((await again()).Code).toBe("earlier-payment-unclear");
  await earlier.act("cancel");
  expect((await again()).Issuccess).toBe(true);
});

test("a tracking id, an unknown id and a preview's order replace nothing", async () => {
  const { api, order, shirt } = await startPayingShop();
  const { publicId, trackingId, placedAt } = await order("stripe");
  await placeOrder(api, [shirt.line()], { REPLACES: trackingId });
  await placeOrder(api, [shirt.line()], { REPLACES: "unknown" });
  await placeOrder(api, [shirt.line()], { REPLACES: publicId }, { "x-test-preview": "1" });

  const tracked = await track(api, trackingId);
  expect(tracked).toMatchObject({ OrderStatus: "Pending", HeldUntil: placedAt + 30 * 60_000 });
  expect(JSON.stringify(tracked)).not.toContain(publicId);
});
