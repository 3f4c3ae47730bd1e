import { CASH_LIMITS } from "@poshak/admin-contracts/safeguards";
import { CLAIMS, SEND_MONEY_SETTINGS } from "@poshak/admin-contracts/send-money";
import { expect, test } from "vitest";
import { addCoupon } from "../../../test/coupons";
import { promise } from "../../../test/promises";
import { ID, NUMBERS, OTHER_ID, sent, startWalletShop } from "../../../test/sending-money";
import { addOrder, DHAKA, SYLHET, track } from "../../../test/shopping";
import { signIn } from "../../../test/sign-in";
import { PHONE, startTextingShop } from "../../../test/texting";

const NOTHING = { SEND_MONEY: null };
const TO_SYLHET = { TOTAL_AMOUNT: 1330, Shipment: { CITY_ID: SYLHET } };
const NO_CITY = { TOTAL_AMOUNT: 1200, Shipment: { CITY_ID: null } };

test("only an owner sets the numbers, in any usual spelling, and shoppers get those that are set", async () => {
  const shop = await startWalletShop();
  const offer = async () => (await shop.api.app.inject("/api/v1/send-money")).json();
  const staff = await signIn(shop.api, "staff");
  const body = { numbers: NUMBERS, advance: "never", cityIds: [] };
  expect((await staff.put(SEND_MONEY_SETTINGS, body)).statusCode).toBe(403);

  await shop.setUp({ numbers: { bKash: "+৮৮০ ১৯১১-১১১১১১", Nagad: "", Rocket: "01933 333333-7" } });
  expect((await offer()).wallets).toEqual([
    { name: "bKash", number: "01911111111" },
    { name: "Rocket", number: "019333333337" },
  ]);
  expect((await shop.tryToBuy(sent(ID, 1280, "Nagad"))).Code).toBe("wallet-unavailable");
  expect(await shop.claims()).toMatchObject([{ wallet: "Nagad", order: null }]);

  const none = { bKash: "", Nagad: "", Rocket: "" };
  for (const bad of [
    { numbers: { ...none, bKash: "0191111" } },
    { numbers: none, advance: "always" },
    { advance: "districts" },
  ]) {
    expect((await shop.setUp(bad)).statusCode).toBe(400);
  }
  await shop.setUp({ numbers: none });
  expect(await offer()).toBeNull();
});

test("an id lifts no limit on cash orders", async () => {
  const shop = await startWalletShop({}, { RATE_LIMIT: "on" });
  await shop.owner.put(CASH_LIMITS, { pieces: 10, total: 1000 });
  expect((await shop.tryToBuy(sent())).Code).toBe("cash-limit");
  await shop.owner.put(CASH_LIMITS, { pieces: null, total: null });
  for (let n = 0; n < 5; n++) await shop.buy(sent(`${ID}${n}`));
  expect((await shop.tryToBuy(sent())).Code).toBe("too-many-open-orders");
  await shop.owner.post("/api/v1/admin/blocked-phones", { phone: "01712345678" });
  expect((await shop.tryToBuy(sent())).Code).toBe("phone-blocked");
});

test("a claim needs a well-formed id, an amount, a city and a cash order", async () => {
  const shop = await startWalletShop();
  const field = "SEND_MONEY.TRANSACTION_ID";
  expect(await shop.tryToBuy(sent("123"))).toMatchObject({ Problems: [{ field }] });
  for (const bad of [sent(ID, 0), { ...sent(ID, 1200), ...NO_CITY }]) {
    expect((await shop.tryToBuy(bad)).Code).toBe("invalid-details");
  }
  const online = { ...sent(), PAYMENT_METHOD: "sslcommerz" };
  expect((await shop.tryToBuy(online)).Code).toBe("method-unavailable");
  expect(await shop.shirt.stock()).toMatchObject({ M: 10 });
});

test("the chosen districts send the delivery charge first, and leaving out the city is no way round", async () => {
  const shop = await startWalletShop({ advance: "districts", cityIds: [SYLHET] });
  await shop.buy(NOTHING);
  for (const tooLittle of [NOTHING, sent(ID, 80)]) {
    expect(await shop.tryToBuy({ ...tooLittle, ...TO_SYLHET })).toMatchObject({
      Code: "advance-required",
      Message: expect.stringContaining("Tk 130"),
    });
  }
  const homeless = await shop.tryToBuy({ ...NOTHING, ...NO_CITY });
  expect(homeless.Problems).toMatchObject([{ field: "Shipment.CITY_ID" }]);
  const order = await shop.buy({ ...sent(ID, 130), ...TO_SYLHET });
  const paid = await shop.settle(order, { decision: "confirm", amount: 130 });
  expect(paid.parcels).toMatchObject([{ toCollect: 1200 }]);
});

test("delivery that is free, by promise or by coupon, needs no advance", async () => {
  const shop = await startWalletShop({ advance: "always" });
  await addCoupon(shop.owner, { code: "SHIP", offer: { kind: "free-delivery" } });
  await addCoupon(shop.owner);
  await shop.buy({ ...NOTHING, COUPON_CODE: "SHIP", TOTAL_AMOUNT: 1200 });
  const tenthOff = await shop.tryToBuy({ ...NOTHING, COUPON_CODE: "EID10", TOTAL_AMOUNT: 1160 });
  expect(tenthOff.Message).toContain("Tk 80");
  await promise(shop.owner, { freeDeliveryFrom: 1000 });
  await shop.buy({ ...NOTHING, ...NO_CITY, FREE_DELIVERY: true });
});

test("a checkout that cannot ask for the advance still sells, and its order is held", async () => {
  const shop = await startWalletShop({ advance: "always" });
  expect((await shop.buy({})).attention).toContain("Tk 80 in advance");
  expect((await shop.buy(NO_CITY)).attention).toContain("in advance");
});

test("an order that is held from the start still shows staff a corrected address, once", async () => {
  const shop = await startWalletShop({ advance: "always" });
  const key = { "idempotency-key": "one-order" };
  await shop.buy({}, key);
  const corrected = { Shipment: { ADDRESS: "New Road 5" } };
  const order = await shop.buy(corrected, key);
  expect(order.attention).toMatch(/in advance.*not applied.*New Road 5/);
  expect((await shop.buy(corrected, key)).version).toBe(order.version);
});

test("an online order needs no advance, and the shopper cannot then switch it to cash", async () => {
  const shop = await startWalletShop({ advance: "always" });
  const online = await shop.order("sslcommerz");
  expect((await online.act("cash")).json().code).toBe("advance-required");
  await shop.buy({ ...sent(ID, 80), REPLACES: online.publicId });
  expect(await online.read()).toMatchObject({ status: "Cancelled" });
});

test("a preview follows the rule, but its ids reach no queue and hold nothing", async () => {
  const shop = await startWalletShop({ advance: "always" });
  const preview = { "x-test-preview": "1" };
  expect((await shop.tryToBuy(NOTHING, preview)).Code).toBe("advance-required");
  expect((await shop.tryToBuy(sent(OTHER_ID, 1), preview)).Code).toBe("advance-required");
  const { trackingId } = await shop.buy(sent(), preview);
  expect((await track(shop.api, trackingId)).SendMoney).toMatchObject({ State: "open" });
  expect(await shop.claims("show=all")).toEqual([]);
  await shop.buy(sent());
});

test("the advance is the thana's charge, where it has one", async () => {
  const shop = await startWalletShop({ advance: "always" });
  const charge = { cityId: DHAKA, thanas: ["Savar"], charge: 120 };
  await shop.owner.put("/api/v1/admin/thana-charges", charge);
  const toSavar = { TOTAL_AMOUNT: 1320, Shipment: { THANA: "Savar", ADDRESS: "House 4" } };
  expect((await shop.tryToBuy({ ...sent(ID, 80), ...toSavar })).Message).toContain("Tk 120");
  await shop.buy({ ...sent(ID, 120), ...toSavar });
});

test("an id is no way round the code by SMS, and is kept while the code is awaited", async () => {
  const { api, shirt, gateway, choose } = await startTextingShop();
  const owner = await signIn(api);
  await owner.put(SEND_MONEY_SETTINGS, { numbers: NUMBERS, advance: "never", cityIds: [] });
  await choose({ askForCode: "always" });
  const claims = async () => (await owner.get(CLAIMS)).json().claims;
  const order = { ...sent(), SEND_CODE: "once" };
  expect((await addOrder(api, [shirt.line()], order)).Code).toBe("code-sent");
  expect(await claims()).toMatchObject([{ transactionId: ID, order: null }]);
  await addOrder(api, [shirt.line()], { ...order, SMS_CODE: gateway.codeFor(PHONE) });
  expect(await claims()).toMatchObject([{ transactionId: ID, order: { number: "1001" } }]);
});
