import { CASH_LIMITS, WARNINGS } from "@poshak/admin-contracts/safeguards";
import { expect, test } from "vitest";
import { ADMIN, openOrderDesk } from "../../test/order-desk";
import { startPayingShop } from "../../test/paying";
import { addOrder, makeProduct, orderPayload, placeOrder } from "../../test/shopping";
import { signIn } from "../../test/sign-in";
import { saveSettings } from "../shop/save-settings";

const ON = { RATE_LIMIT: "on" };
const PLENTY = { name: "Tee", price: 100, stock: { M: 500, L: 500 } };
const CONTACTS = { phone: "01700-000000", email: "", address: "", messenger: "", whatsapp: "" };

test("a cash order takes ten of one size, however its lines are split or named", async () => {
  const { api } = await openOrderDesk(ON);
  const tee = await makeProduct(api, PLENTY);
  const byId = { ...tee.line("Medium", 5), SIZE_ID: tee.sizeId("M") };
  const message = "Cash on delivery is limited to 10 of one size.";
  expect(await addOrder(api, [tee.line("M", 6), tee.line("L", 10), byId])).toEqual({
    Issuccess: false,
    Code: "cash-limit",
    Message: `${message} Please make your order smaller.`,
    Problems: [0, 2].map((line) => ({ line, message })),
  });
  expect(await tee.stock()).toEqual(PLENTY.stock);
  await placeOrder(api, [tee.line("M", 5), tee.line("L", 10), byId]);
});

test("a cash order comes to Tk 50,000 at most, and the refusal offers the ways that exist", async () => {
  const { api } = await startPayingShop(ON);
  await saveSettings(api.db, { contacts: CONTACTS });
  const fits = await makeProduct(api, { name: "Saree", price: 49_920 });
  const over = await makeProduct(api, { name: "Jamdani", price: 49_921 });
  await placeOrder(api, [fits.line()]);
  expect((await addOrder(api, [over.line()])).Message).toMatch(
    /up to Tk\s50,000.* You can pay online instead\. To order by phone, call 01700-000000\.$/,
  );
  expect((await addOrder(api, [over.line()], { LOCALE: "bn" })).Message).toMatch(/৫০,০০০.*অনলাইনে/);
});

test("staff, previews and a shop with RATE_LIMIT=off meet no limit", async () => {
  const { api, enter, change } = await openOrderDesk(ON);
  const tee = await makeProduct(api, PLENTY);
  const lines = [{ sizeId: tee.sizeId(), quantity: 50 }];
  await enter({ lines });
  await change(await placeOrder(api, [tee.line()]), { action: "edit", lines });
  await placeOrder(api, [tee.line("M", 50)], {}, { "x-test-preview": "1" });
  expect(await tee.stock()).toMatchObject({ M: 400 });

  const off = (await openOrderDesk()).api;
  await placeOrder(off, [(await makeProduct(off, PLENTY)).line("M", 500)]);
});

test("an upgraded shop is reminded until its owner decides, which saving other settings is not", async () => {
  const { api, staff } = await openOrderDesk(ON);
  const owner = await signIn(api);
  const tee = await makeProduct(api, PLENTY);
  await api.db.deleteFrom("cashLimits").execute();
  const saveAll = async () => {
    const settings = (await owner.get(`${ADMIN}/settings`)).json();
    expect((await owner.put(`${ADMIN}/settings`, settings)).statusCode).toBe(200);
  };
  await saveAll();
  await placeOrder(api, [tee.line("M", 99)]);
  expect((await owner.get(WARNINGS)).json()).toMatchObject([{ kind: "cash-limits" }]);

  expect((await staff.put(CASH_LIMITS, { pieces: 2, total: null })).statusCode).toBe(403);
  expect((await owner.put(CASH_LIMITS, { pieces: 0, total: null })).statusCode).toBe(400);
  await owner.put(CASH_LIMITS, { pieces: null, total: null });
  expect((await owner.get(WARNINGS)).json()).toEqual([]);
  await owner.put(CASH_LIMITS, { pieces: 2, total: 900 });
  await saveAll();
  expect((await owner.get(CASH_LIMITS)).json()).toEqual({ pieces: 2, total: 900 });
  expect((await addOrder(api, [tee.line("M", 3)])).Code).toBe("cash-limit");
});

test("an online order cannot be switched to cash past a limit or a block, except by staff", async () => {
  const { api, post, order } = await startPayingShop(ON);
  const staff = await signIn(api, "staff");
  const tee = await makeProduct(api, PLENTY);
  const large = await placeOrder(api, [tee.line("M", 11)], { PAYMENT_METHOD: "stripe" });
  const switched = await post(`/api/v1/payments/${large.publicId}/cash`);
  expect(switched.json()).toMatchObject({ status: 409, code: "cash-limit" });
  const replaced = await addOrder(api, [tee.line("M", 11)], { REPLACES: large.publicId });
  expect(replaced.Code).toBe("cash-limit");
  const change = { version: large.version, change: { action: "switch-to-cash" } };
  expect((await staff.post(`${ADMIN}/orders/${large.id}/changes`, change)).statusCode).toBe(200);

  const small = await order("stripe");
  await staff.post(`${ADMIN}/blocked-phones`, { phone: small.phone });
  expect((await small.act("cash")).json().code).toBe("phone-blocked");
});

test("unpaid online orders cannot hold the stock instead", async () => {
  const { api, post } = await startPayingShop(ON);
  const tee = await makeProduct(api, PLENTY);
  const send = async (pieces, phone, network) => {
    const changes = { PAYMENT_METHOD: "stripe", Shipment: { PHONE: `017000000${10 + phone}` } };
    const payload = orderPayload([tee.line("M", pieces)], changes);
    const request = { method: "POST", url: "/api/Order/AddOrder", payload } as const;
    return (await api.app.inject({ ...request, remoteAddress: `203.0.113.${network}` })).json();
  };
  const taken = async (sends) => (await Promise.all(sends)).filter((one) => one.Issuccess).length;
  const eight = [1, 2, 3, 4, 5, 6, 7, 8];

  for (let round = 0; round < 3; round++) {
    const { ORDER_ID } = await send(11, round, 99);
    expect((await send(11, 50, 99)).Code).toBe("too-many-unpaid-orders");
    expect((await send(11, round, 98)).Code).toBe("too-many-unpaid-orders");
    expect((await post(`/api/v1/payments/${ORDER_ID}/cancel`)).statusCode).toBe(204);
  }
  expect((await send(11, 51, 99)).Code).toBe("too-many-unpaid-orders");
  expect(await taken(eight.map((n) => send(11, 20 + n, n)))).toBe(3);
  expect(await taken(eight.map((n) => send(10, 60, n)))).toBe(5);
});

test("an upgraded shop takes unpaid online orders as it did, until its owner decides", async () => {
  const { api } = await startPayingShop(ON);
  const tee = await makeProduct(api, PLENTY);
  await api.db.deleteFrom("cashLimits").execute();
  const online = { PAYMENT_METHOD: "stripe" };
  for (let placed = 0; placed < 6; placed++) await placeOrder(api, [tee.line()], online);
  await (await signIn(api)).put(CASH_LIMITS, { pieces: 10, total: null });
  expect((await addOrder(api, [tee.line()], online)).Code).toBe("too-many-unpaid-orders");
});
