import { describe, expect, test } from "vitest";
import { addCoupon, COUPONS } from "../../test/coupons";
import { SHOPPER, startMailingShop } from "../../test/mailing";
import { ADMIN, back, openOrderDesk, TO_DELIVERED, TO_SHIPPED } from "../../test/order-desk";
import { promise } from "../../test/promises";
import { addOrder, makeProduct, placeOrder, SYLHET, track } from "../../test/shopping";
import { signIn } from "../../test/sign-in";

const SAW_FREE = { TOTAL_AMOUNT: 2400, FREE_DELIVERY: true };
const NO_CITY = { Shipment: { CITY_ID: null } };
const CHANGED = { Issuccess: false, Code: "total-changed" };

/** Two of its shirts are exactly enough for free delivery. */
async function openShop() {
  const desk = await openOrderDesk();
  const owner = await signIn(desk.api);
  await promise(owner, { freeDeliveryFrom: 2400 });
  const shirts = (count: number) => [desk.shirt.line("M", count)];
  const editTo = (quantity: number, fields = {}) => ({
    action: "edit",
    lines: [{ sizeId: desk.shirt.sizeId("M"), quantity }],
    ...fields,
  });
  const order = async (count: number, changes = {}) =>
    desk.read(await placeOrder(desk.api, shirts(count), changes));
  return { ...desk, owner, shirts, editTo, order };
}

describe("at the checkout", () => {
  test("delivery is free from the amount, and charged below it", async () => {
    const { api, order } = await openShop();
    expect(await order(1, { FREE_DELIVERY: false })).toMatchObject({ total: 1280 });
    const free = await order(2, SAW_FREE);
    expect(free).toMatchObject({ deliveryCharge: 0, discount: 0, total: 2400 });
    expect(await track(api, free.trackingId)).toMatchObject({
      FreeDelivery: true,
      AmountDue: 2400,
    });
  });

  test("an order with no city has a final total, which a city leaves alone", async () => {
    const { api, order, change } = await openShop();
    const placed = await order(2, { ...SAW_FREE, ...NO_CITY });
    expect(await track(api, placed.trackingId)).not.toHaveProperty("DeliveryToBeAdded");
    expect(await change(placed, { action: "edit", cityId: SYLHET })).toMatchObject({ total: 2400 });
  });

  test("when the amount has changed, the total that the shopper saw is refused", async () => {
    const { api, owner, shirts } = await openShop();
    expect(await addOrder(api, shirts(2), { FREE_DELIVERY: false })).toMatchObject(CHANGED);
    await promise(owner, { freeDeliveryFrom: 2401 });
    expect(await addOrder(api, shirts(2), SAW_FREE)).toMatchObject(CHANGED);
    expect(await addOrder(api, shirts(2), { ...SAW_FREE, ...NO_CITY })).toMatchObject(CHANGED);
    expect(await api.db.selectFrom("orders").select("id").execute()).toEqual([]);
  });

  test("a sender that knows nothing of it is let off the city's charge, and told", async () => {
    const { api, shirts } = await openShop();
    const send = () => addOrder(api, shirts(2), {}, { "idempotency-key": "a-key-of-some-length" });
    const reply = await send();
    expect(reply).toMatchObject({
      Message: "Order placed successfully! Delivery is free, so the total is Tk 2,400.",
      ChargedTotal: 2400,
    });
    expect(await send()).toEqual(reply);
    expect(await track(api, reply.Tracking)).toMatchObject({ TotalAmount: 2400 });
    expect(await addOrder(api, shirts(2), { TOTAL_AMOUNT: 2530 })).toMatchObject(CHANGED);
  });

  test("a discount never costs the shopper free delivery", async () => {
    const { owner, order } = await openShop();
    await addCoupon(owner);
    const changes = { ...SAW_FREE, COUPON_CODE: "EID10", TOTAL_AMOUNT: 2160 };
    expect(await order(2, changes)).toMatchObject({ discount: 240, deliveryCharge: 0 });
  });

  test("a coupon for free delivery is not used up for nothing", async () => {
    const { owner, order } = await openShop();
    await addCoupon(owner, { code: "FREE", offer: { kind: "free-delivery" }, maxUses: 1 });
    const needless = await order(2, { COUPON_CODE: "FREE", TOTAL_AMOUNT: 2400 });
    expect(needless).toMatchObject({ couponCode: null, discount: 0 });
    expect((await owner.get(COUPONS)).body).toContain('"uses":0');
    const needed = await order(1, { COUPON_CODE: "FREE", TOTAL_AMOUNT: 1200 });
    expect(needed).toMatchObject({ couponCode: "FREE", deliveryDiscount: 80 });
  });
});

describe("at the order desk", () => {
  test("staff's orders get it too, unless they type a charge", async () => {
    const { enter, editTo } = await openShop();
    const { lines } = editTo(2);
    expect(await enter({ lines })).toMatchObject({ total: 2400, deliveryIsSet: false });
    expect(await enter({ lines, deliveryCharge: 80 })).toMatchObject({
      total: 2480,
      deliveryIsSet: true,
    });
  });

  test("an edit follows the amount that the order was placed under, both ways", async () => {
    const { owner, order, change, editTo } = await openShop();
    const placed = await order(1);
    await promise(owner, { freeDeliveryFrom: null });
    const more = await change(placed, editTo(2));
    expect(more.total).toBe(2400);
    expect(more.history[0].text).toContain("Delivery charge: Tk 80 → Tk 0.");
    expect(await change(placed, editTo(1, { cityId: SYLHET }))).toMatchObject({ total: 1330 });
    await change(placed, editTo(2), editTo(1, { deliveryCharge: 0 }));
    expect(await change(placed, editTo(2), editTo(1))).toMatchObject({ total: 1200 });
  });

  test("an order with no city that falls short has its delivery to be added", async () => {
    const { api, order, change, editTo } = await openShop();
    const placed = await change(await order(2, { ...SAW_FREE, ...NO_CITY }), editTo(1));
    expect(await track(api, placed.trackingId)).toMatchObject({ DeliveryToBeAdded: true });
  });

  test("reversing an edit leaves the charge that its pieces call for", async () => {
    const { owner, order, change, editTo } = await openShop();
    const edited = await change(await order(1), editTo(2), editTo(3));
    const entryId = edited.ledger.filter(({ kind }) => kind === "goods")[1].id;
    const body = { version: edited.version, entryId, reason: "A slip" };
    const reversed = (await owner.post(`${ADMIN}/orders/${edited.id}/reversals`, body)).json();
    expect(reversed).toMatchObject({ subtotal: 2400, total: 2400, deliveryIsSet: false });
  });

  test("a return or a refusal does not take it away", async () => {
    const { order, change } = await openShop();
    const [kept, refused] = [await order(2, SAW_FREE), await order(2, SAW_FREE)];
    const part = await change(kept, ...TO_DELIVERED, { action: "return", returned: [back(kept)] });
    expect(part).toMatchObject({ total: 1200, refundDue: 1200 });
    const whole = { action: "return", returned: [back(refused, 2)] };
    expect(await change(refused, ...TO_SHIPPED, whole)).toMatchObject({ total: 0, amountDue: 0 });
  });
});

describe("an order keeps its promises", () => {
  const ODD = { dhakaDays: 7, outsideDays: 13, returnDays: 17, freeDeliveryFrom: 999 };

  test("in its mail and its tracking", async () => {
    const { api, owner, mailTo, change } = await startMailingShop();
    const tee = await makeProduct(api, { name: "Tee" });
    await promise(owner, ODD);
    const placed = await placeOrder(api, [tee.line()], { LOCALE: "bn" });
    await promise(owner, { dhakaDays: 1, returnDays: 0 });
    await change(placed, ...TO_SHIPPED);
    const [first, second] = (await mailTo(SHOPPER)).map(({ text }) => text);
    expect(first).toMatch(/ডেলিভারি চার্জ\W+ফ্রি/);
    expect(first).toContain("৭ দিনের");
    expect(second).toContain("১৭ দিনের");
    expect(await track(api, placed.trackingId)).toMatchObject({ DeliveryDays: 7, ReturnDays: 17 });
  });

  test("and one that is paid online is promised no longer than the law allows", async () => {
    const { api, owner } = await startMailingShop();
    const tee = await makeProduct(api, { name: "Tee" });
    await promise(owner, ODD);
    const online = {
      PAYMENT_METHOD: "sslcommerz",
      TOTAL_AMOUNT: 1330,
      Shipment: { CITY_ID: SYLHET },
    };
    const placed = await placeOrder(api, [tee.line()], online);
    expect(await track(api, placed.trackingId)).toMatchObject({
      DeliveryDays: 10,
      AmountDue: 1200,
    });
  });
});
