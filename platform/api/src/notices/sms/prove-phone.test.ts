import { CASH_LIMITS } from "@poshak/admin-contracts/safeguards";
import { expect, test } from "vitest";
import { back, TO_DELIVERED, TO_SHIPPED } from "../../../test/order-desk";
import { addOrder, placeOrder, storedOrder } from "../../../test/shopping";
import { PHONE, startTextingShop } from "../../../test/texting";

const ONLINE = { SSLCOMMERZ_STORE_ID: "store", SSLCOMMERZ_STORE_PASSWORD: "password" };
const SILENT = { placed: false, confirmed: false, shipped: false, "back-in-stock": false };

async function startAsking(askForCode = "always", settings = {}) {
  const shop = await startTextingShop({ ...ONLINE, ...settings });
  const { api, shirt, read } = shop;
  await shop.choose({ askForCode, sends: SILENT, dailyLimit: 50 });
  return {
    ...shop,
    /** The order as staff see it, or else the refusal's code. */
    async order(changes = {}, headers = {}) {
      const reply = await addOrder(api, [shirt.line()], { SEND_CODE: "once", ...changes }, headers);
      return reply.Code ?? read(await storedOrder(api, reply.ORDER_ID));
    },
  };
}

test("a cash order waits for its code, which places one order however often it is sent", async () => {
  const { gateway, shirt, order } = await startAsking();
  expect([await order(), await order()]).toEqual(["code-sent", "code-sent"]);
  expect(gateway.sent).toHaveLength(1);
  expect(await shirt.stock()).toMatchObject({ M: 10 });

  const SMS_CODE = gateway.codeFor(PHONE);
  expect(await order({ SMS_CODE: "1" })).toBe("code-wrong");
  expect(await order({ SMS_CODE, Shipment: { PHONE: "01812345678" } })).toBe("code-expired");
  expect(await order({ SMS_CODE, TOTAL_AMOUNT: 5 })).toBe("total-changed");
  const placed = await order({ SMS_CODE }, { "idempotency-key": "one" });
  expect(placed).toMatchObject({ phoneProof: "code", attention: null });
  expect(await order({ SMS_CODE }, { "idempotency-key": "one" })).toEqual(placed);
  expect(await order({ SMS_CODE })).toBe("code-expired");
});

test("no code is sent for a preview, an online order or one that would be refused", async () => {
  const { api, gateway, shirt, order } = await startAsking();
  await placeOrder(api, [shirt.line()], { SEND_CODE: "once" }, { "x-test-preview": "1" });
  expect(await order({ PAYMENT_METHOD: "sslcommerz" })).toMatchObject({ phoneProof: null });
  expect(await order({ Shipment: { NAME: "" } })).toBe("invalid-details");
  expect(await order({ OrderItems: [shirt.line("M", 11)] })).toBeTypeOf("string");
  expect(gateway.received).toEqual([]);
});

test("no code is paid for when the total has changed, or is too large for cash", async () => {
  const { api, gateway, owner, shirt, order } = await startAsking("always", { RATE_LIMIT: "on" });
  await owner.put(CASH_LIMITS, { pieces: 2, total: null });
  expect(await order({ TOTAL_AMOUNT: 5 })).toBe("total-changed");
  const large = await addOrder(api, [shirt.line("M", 3)], { SEND_CODE: "once" });
  expect(large.Code).toBe("cash-limit");
  expect(gateway.received).toEqual([]);
});

test("nor for a switch to cash by a phone that has too many cash orders on the way", async () => {
  const { api, gateway, shirt, order } = await startAsking("always", { RATE_LIMIT: "on" });
  const { publicId } = await placeOrder(api, [shirt.line()], { PAYMENT_METHOD: "sslcommerz" });
  for (let placed = 0; placed < 5; placed++) await order({ SEND_CODE: undefined });
  const url = `/api/v1/payments/${publicId}/cash?sendCode=once`;
  expect((await api.app.inject({ method: "POST", url })).json().code).toBe("too-many-open-orders");
  expect(gateway.received).toEqual([]);
});

test("a phone is known only with an address that it took delivery at, until it refuses", async () => {
  const { order, enter, change } = await startAsking("new-or-risky");
  const recipient = { phone: PHONE, address: "HOUSE ১২ road 5 - Dhanmondi" };
  const first = await enter(recipient);
  expect(await order()).toBe("code-sent");
  await change(first, ...TO_DELIVERED);
  expect(await order()).toMatchObject({ phoneProof: "history", attention: null });
  expect(await order({ Shipment: { ADDRESS: "A stranger's guess" } })).toBe("code-sent");

  const shipped = await change(await enter(recipient), ...TO_SHIPPED);
  await change(shipped, { action: "return", reason: "Refused", returned: [back(shipped)] });
  expect(await order()).toBe("code-sent");
});

test.each([
  ["drops the call", ({ gateway }) => Object.assign(gateway, { fault: "down" })],
  ["cannot be reached", ({ gateway }) => gateway.close()],
  ["has no balance", ({ gateway }) => Object.assign(gateway.account, { refuses: "balance" })],
  [
    "has sent the day's limit",
    async ({ order }) => {
      for (let n = 10; n < 60; n++) await order({ Shipment: { PHONE: `018000000${n}` } });
    },
  ],
])("while the gateway %s, the order is taken as unverified", async (_, breakIt) => {
  const shop = await startAsking();
  await breakIt(shop);
  expect(await shop.order()).toMatchObject({ phoneProof: "unsent", attention: null });
  const warnings = (await shop.staff.get("/api/v1/admin/warnings")).body;
  expect(warnings).toContain("cash orders are taken and marked unverified");
});

test("a shopper cannot bring that about with a bad number or by asking too often", async () => {
  const { api, gateway, order } = await startAsking("always", { RATE_LIMIT: "on" });
  gateway.account.refuses = "number";
  expect(await order({ Shipment: { PHONE: "01300000000" } })).toBe("invalid-details");
  gateway.account.refuses = undefined;
  for (let asked = 0; asked < 4; asked++) {
    expect(await order({ SEND_CODE: "again" })).toBe("code-sent");
    api.clock.now += 60_000;
  }
  expect(await order({ SEND_CODE: "again" })).toBe("too-many-codes");
  expect(await order({ SMS_CODE: gateway.codeFor(PHONE) })).toMatchObject({ phoneProof: "code" });
});

test("a checkout that knows no codes still sells, but its order is held", async () => {
  const { gateway, order, attempt } = await startAsking();
  const held = await order({ SEND_CODE: undefined });
  expect(held).toMatchObject({ phoneProof: "skipped" });
  expect((await attempt(held, { action: "confirm" })).detail).toContain("without the SMS code");
  expect(gateway.received).toEqual([]);
});

test("switching an online order to cash takes the same code, or holds it", async () => {
  const { api, gateway, shirt, read } = await startAsking();
  const online = () => placeOrder(api, [shirt.line()], { PAYMENT_METHOD: "sslcommerz" });
  const toCash = ({ publicId }, query) =>
    api.app.inject({ method: "POST", url: `/api/v1/payments/${publicId}/cash`, query });
  const order = await online();
  expect((await toCash(order, { sendCode: "once" })).json().code).toBe("code-sent");
  expect((await toCash(order, { smsCode: "1" })).json().code).toBe("code-wrong");
  expect(await read(order)).toMatchObject({ paymentMethod: "sslcommerz" });
  const answer = { smsCode: gateway.codeFor(PHONE) };
  for (const _ of ["first", "repeat"]) expect((await toCash(order, answer)).statusCode).toBe(204);
  expect(await read(order)).toMatchObject({ paymentMethod: "cod", phoneProof: "code" });

  const fromOldPage = await online();
  await toCash(fromOldPage, undefined);
  expect(await read(fromOldPage)).toMatchObject({
    phoneProof: "skipped",
    attention: expect.stringContaining("without the SMS code"),
  });
});

test("a proof does not pass to a number that staff put in its place", async () => {
  const { gateway, order, change } = await startAsking();
  await order();
  const proved = await order({ SMS_CODE: gateway.codeFor(PHONE) });
  const edit = (phone) => change(proved, { action: "edit", ...proved, lines: undefined, phone });
  expect(await edit(PHONE)).toMatchObject({ phoneProof: "code" });
  expect(await edit("01812345678")).toMatchObject({ phoneProof: null });
});
