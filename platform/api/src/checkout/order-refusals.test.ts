import { expect, test } from "vitest";
import { addOrder, makeProduct, placeOrder } from "../../test/shopping";
import { startApi } from "../../test/start-api";
import { saveSettings } from "../shop/save-settings";

const fieldsOf = (reply: any) => reply.Problems.map((problem: any) => problem.field);

test("a refusal names every line at fault and loses no stock", async () => {
  const api = await startApi();
  const shirt = await makeProduct(api);
  const draft = await makeProduct(api, { name: "Unreleased" });
  await api.db
    .updateTable("products")
    .set({ status: "draft" })
    .where("id", "=", draft.id)
    .execute();

  const reply = await addOrder(api, [
    shirt.line("M", 6),
    shirt.line("M", 5),
    { ...shirt.line("L"), PRICE: 1 },
    shirt.line("XS"),
    { ...shirt.line("L"), PRODUCT_ID: 999 },
    draft.line(),
  ]);

  expect(reply).toMatchObject({ Issuccess: false, Code: "out-of-stock" });
  expect(reply.Problems).toEqual([
    { line: 1, message: "Only 10 items available in stock!" },
    { line: 2, message: "The price of this item has changed." },
    ...[3, 4, 5].map((line) => ({ line, message: "This item is no longer available." })),
  ]);
  expect(await shirt.stock()).toEqual({ M: 10, L: 10 });
});

test("no order is made at another total, with no lines, or by a method that is off", async () => {
  const api = await startApi();
  const shirt = await makeProduct(api);
  const codeOf = async (changes: object) => (await addOrder(api, [shirt.line()], changes)).Code;

  expect(await codeOf({ TOTAL_AMOUNT: 1279.99 })).toBe("total-changed");
  expect(await codeOf({ OrderItems: [] })).toBe("empty-order");
  expect(await codeOf({ PAYMENT_METHOD: "sslcommerz" })).toBe("method-unavailable");
  expect(await api.db.selectFrom("orders").select("id").execute()).toEqual([]);
  expect(await shirt.stock()).toEqual({ M: 10, L: 10 });
});

test("malformed and oversized orders are told what is wrong", async () => {
  const api = await startApi();
  const shirt = await makeProduct(api);
  const cases: [string, object][] = [
    ...[0, -1, 1.5, 1e9].map((quantity): [string, object] => [
      "OrderItems.0.QUANTITY",
      { TOTAL_AMOUNT: 1, OrderItems: [shirt.line("M", quantity)] },
    ]),
    ["OrderItems.0.VARIANT", { OrderItems: [{ ...shirt.line(), VARIANT: 2 ** 40 }] }],
    ["OrderItems", { OrderItems: Array(51).fill(shirt.line()) }],
    ["Shipment.NAME", { Shipment: { NAME: "x".repeat(101) } }],
    ["TOTAL_AMOUNT", { TOTAL_AMOUNT: "free" }],
  ];
  for (const [field, changes] of cases) {
    const reply = await addOrder(api, [shirt.line()], changes);
    expect(reply).toMatchObject({ status: 400, problems: [{ field }] });
  }
});

test("every bad detail is named at once", async () => {
  const api = await startApi();
  const shirt = await makeProduct(api);
  const Shipment = { NAME: " ", EMAIL: "a@b.example, c@d.example", PHONE: "12345", CITY_ID: 999 };
  expect(fieldsOf(await addOrder(api, [shirt.line()], { Shipment }))).toEqual(
    Object.keys(Shipment).map((field) => `Shipment.${field}`),
  );
});

test("a cash order may leave out the address, but an online order may not", async () => {
  const api = await startApi({ SSLCOMMERZ_STORE_ID: "store", SSLCOMMERZ_STORE_PASSWORD: "secret" });
  const shirt = await makeProduct(api);
  const bare = { TOTAL_AMOUNT: 1200, Shipment: { ADDRESS: "", CITY_ID: "" } };

  expect(await placeOrder(api, [shirt.line()], bare)).toMatchObject({ deliveryCharge: 0 });
  const online = await addOrder(api, [shirt.line()], { ...bare, PAYMENT_METHOD: "sslcommerz" });
  expect(fieldsOf(online)).toEqual(["Shipment.CITY_ID", "Shipment.ADDRESS"]);
});

test("the owner's settings decide whether an e-mail address and an address are needed", async () => {
  const api = await startApi();
  const shirt = await makeProduct(api);
  const bare = { Shipment: { EMAIL: "", ADDRESS: "" } };

  expect(fieldsOf(await addOrder(api, [shirt.line()], bare))).toEqual(["Shipment.EMAIL"]);
  await saveSettings(api.db, { checkout: { emailRequired: false, addressRequired: true } });
  expect(fieldsOf(await addOrder(api, [shirt.line()], bare))).toEqual(["Shipment.ADDRESS"]);
});
