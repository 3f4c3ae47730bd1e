import { FIRST_SMS_CHOICES, SMS_CHOICES, SMS_LOG } from "@poshak/admin-contracts/sms";
import { STANDARD_SMS_TEXTS } from "@poshak/admin-contracts/sms-texts";
import { expect, test } from "vitest";
import { ADMIN, back, TO_DELIVERED, TO_SHIPPED } from "../../../test/order-desk";
import { orderPayload, placeOrder } from "../../../test/shopping";
import { PHONE, startTextingShop } from "../../../test/texting";
import { firstName } from "./order-values";

const ONLINE = { SSLCOMMERZ_STORE_ID: "store", SSLCOMMERZ_STORE_PASSWORD: "password" };

test("each occasion sends one text, in the shopper's language", async () => {
  const { api, shirt, change, smsTo } = await startTextingShop();
  const order = await placeOrder(api, [shirt.line()]);
  const link = `https://shop.example/order-tracking?trackingId=${order.trackingId}`;
  for (const step of [...TO_SHIPPED, { action: "note", text: "Hello" }]) {
    await smsTo();
    await change(order, step);
  }
  expect(await smsTo()).toEqual([
    `(Poshak) We have your order. Pay Tk 1,280 on delivery. Track it: ${link}`,
    `(Poshak) Your order ${order.trackingId} is confirmed. Pay Tk 1,280 on delivery.`,
    `(Poshak) Your parcel is on its way with Steadfast. Pay Tk 1,280 on delivery. ${link}`,
  ]);
  await placeOrder(api, [shirt.line()], { LOCALE: "bn" });
  expect((await smsTo()).at(-1)).toMatch(
    /৳১,২৮০ দেবেন। https:\/\/shop.example\/bn\/order-tracking/,
  );
});

test("only chosen occasions are sent, in the owner's words, and none for a preview", async () => {
  const { api, shirt, choose, change, smsTo } = await startTextingShop();
  await placeOrder(api, [shirt.line()], {}, { "x-test-preview": "1" });
  await choose({
    sends: { ...FIRST_SMS_CHOICES.sends, confirmed: true },
    texts: { ...STANDARD_SMS_TEXTS, confirmed: { en: "", bn: "{ Name }, ধন্যবাদ" } },
  });
  await change(await placeOrder(api, [shirt.line()]), TO_SHIPPED[0]);
  expect(await smsTo()).toEqual(["Test, ধন্যবাদ"]);
});

test.each([
  ["placed", { en: "Hello {code}", bn: "" }, "texts.placed.en"],
  ["placed", { en: " ", bn: "" }, "texts.placed.en"],
  ["code", { en: "{code}", bn: "কোড" }, "texts.code.bn"],
])("the %s text %j is refused at its field", async (topic, text, field) => {
  const { owner } = await startTextingShop();
  const texts = { ...STANDARD_SMS_TEXTS, [topic]: text };
  const reply = await owner.put(SMS_CHOICES, { ...FIRST_SMS_CHOICES, texts });
  expect(reply.json().problems).toMatchObject([{ field }]);
});

test.each([
  ["Md. Rahim Uddin", "en", "Rahim"],
  ["মোঃ রহিম উদ্দিন", "bn", "রহিম"],
  ["রহিম", "en", "customer"],
  ["win.example/prize now", "en", "customer"],
  ["০১৮১২৩৪৫৬৭৮", "bn", "গ্রাহক"],
  ["{link}", "en", "customer"],
  ["CheapLoansCallUsToday", "en", "customer"],
])("the name %s is sent in %s as %s", (typed, locale, sent) => {
  expect(firstName(typed, locale)).toBe(sent);
});

test("an online order is told of only when it goes ahead, and a reopened one not twice", async () => {
  const { api, shirt, owner, read, change, smsTo } = await startTextingShop(ONLINE);
  const order = await placeOrder(api, [shirt.line()], { PAYMENT_METHOD: "sslcommerz" });
  expect(await smsTo()).toEqual([]);
  await change(order, { action: "switch-to-cash" });
  expect(await smsTo()).toEqual([expect.stringContaining("Pay Tk 1,280 on delivery.")]);
  const { version, ledger } = await change(order, { action: "cancel", reason: "A slip" });
  const entry = ledger.find(({ kind }) => kind === "cancelled");
  await owner.post(`${ADMIN}/orders/${order.id}/reversals`, {
    entryId: entry.id,
    version,
    reason: "A slip",
  });
  expect(await read(order)).toMatchObject({ status: "Pending" });
  expect(await smsTo()).toHaveLength(1);
});

test("the amount is true with no city, after an advance, and for a replacement", async () => {
  const { api, shirt, enter, change, smsTo } = await startTextingShop();
  await placeOrder(api, [shirt.line()], { TOTAL_AMOUNT: 1200, Shipment: { CITY_ID: null } });
  expect(await smsTo()).toEqual([expect.stringContaining("Tk 1,200 plus the delivery charge.")]);

  const order = await enter();
  const latest = async () => (await smsTo(order.phone)).at(-1);
  expect(await latest()).toContain("We have your order. Pay Tk 1,280 on delivery.");
  await change(order, { action: "advance", amount: 280, method: "Cash" }, TO_SHIPPED[0]);
  expect(await latest()).toContain("confirmed. Pay Tk 1,000 on delivery.");
  const delivered = await change(order, ...TO_DELIVERED.slice(1));
  const replacements = [{ sizeId: shirt.sizeId("L"), quantity: 1 }];
  await change(
    order,
    { action: "return", reason: "Too small", returned: [back(delivered)], replacements },
    { action: "ship", courier: "Pathao" },
  );
  expect(await latest()).toContain("with Pathao. There is nothing to pay.");
});

test("a text that is still waiting follows its order, or is withdrawn", async () => {
  const { api, shirt, staff, change, smsTo } = await startTextingShop();
  const order = () => placeOrder(api, [shirt.line()]);
  await change(await order(), { action: "cancel", reason: "A prank" });
  await change(await order(), { action: "advance", amount: 1280, method: "Cash" });
  await change(await order(), ...TO_SHIPPED, { action: "shipment", courier: "Pathao" });
  expect(await smsTo()).toEqual([
    expect.stringContaining("We have your order. There is nothing to pay."),
    expect.stringContaining("with Pathao. Pay Tk 1,280 on delivery."),
  ]);
  const { items } = (await staff.get(`${SMS_LOG}?show=unsent`)).json();
  expect(items).toMatchObject(Array(3).fill({ state: "withdrawn" }));
});

test("fake orders cause three texts to a phone, ten from an address and the day's limit", async () => {
  const shop = await startTextingShop({ RATE_LIMIT: "on" });
  const { api, gateway, shirt, choose, change, smsTo } = shop;
  await api.db.updateTable("sizes").set({ stock: 100 }).execute();
  await choose({ dailyLimit: 50 });
  const prank = async (count, phoneOf, addressOf) => {
    for (let n = 10; n < 10 + count; n++) {
      const payload = orderPayload([shirt.line()], { Shipment: { PHONE: phoneOf(n) } });
      const url = "/api/Order/AddOrder";
      await api.app.inject({ method: "POST", url, payload, remoteAddress: addressOf(n) });
      await smsTo();
    }
    return gateway.sent.length;
  };
  expect(
    await prank(
      4,
      () => PHONE,
      (n) => `192.0.2.${n}`,
    ),
  ).toBe(3);
  expect(
    await prank(
      11,
      (n) => `018000000${n}`,
      () => "192.0.2.1",
    ),
  ).toBe(13);
  expect(
    await prank(
      39,
      (n) => `019000000${n}`,
      (n) => `192.0.2.${n}`,
    ),
  ).toBe(50);
  await change({ id: 4 }, TO_SHIPPED[0]);
  expect((await smsTo()).at(-1)).toContain("is confirmed");
});
