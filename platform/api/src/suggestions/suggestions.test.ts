import { expect, test } from "vitest";
import { back, openOrderDesk, TO_DELIVERED } from "../../test/order-desk";
import { makeProduct, placeOrder, type TestProduct } from "../../test/shopping";
import { saveProduct } from "../catalog/products/save-product";

const ONLINE = { SSLCOMMERZ_STORE_ID: "store", SSLCOMMERZ_STORE_PASSWORD: "secret" };

/** A shop whose Oxford Shirt is alone among the shirts, so that nothing is suggested by category. */
async function openShop() {
  const desk = await openOrderDesk(ONLINE);
  const { api, shirt } = desk;
  let phones = 0;
  const anotherPhone = () => `0171234${String(phones++).padStart(4, "0")}`;
  const ask = (query: string) => api.app.inject(`/api/v1/suggestions?${query}`);

  const stock = (name: string, category: string, count = 50) =>
    makeProduct(api, { name, category, stock: { M: count } });
  const buy = (products: TestProduct[], changes: object = {}, headers = {}) =>
    placeOrder(
      api,
      products.map((one) => one.line()),
      { Shipment: { PHONE: anotherPhone() }, ...changes },
      headers,
    );
  async function names(...products: TestProduct[]): Promise<string[]> {
    const reply = await ask(products.map(({ id }) => `id=${id}`).join("&"));
    return reply.json().products.map((one: any) => one.PRODUCT_NAME);
  }
  return { ...desk, shirt, ask, stock, buy, names };
}

test("what most shoppers bought with it comes first, and then the newest of its category", async () => {
  const { shirt, stock, buy, names } = await openShop();
  const [belt, chinos] = [await stock("Belt", "Belts"), await stock("Chinos", "Trousers")];
  await stock("Linen Shirt", "Shirts");
  await stock("Check Shirt", "Shirts");
  await stock("Sold-out Shirt", "Shirts", 0);
  await stock("Jeans", "Trousers");
  expect(await names(shirt)).toEqual(["Check Shirt", "Linen Shirt"]);

  await buy([shirt, belt, chinos]);
  await buy([shirt, belt, chinos]);
  await buy([shirt, belt]);
  expect(await names(shirt)).toEqual(["Belt", "Chinos", "Check Shirt", "Linen Shirt"]);
  expect(await names(shirt, chinos)).toEqual(["Belt", "Jeans", "Check Shirt", "Linen Shirt"]);
});

test("one shopper's orders are never revealed, however many they are", async () => {
  const { shirt, stock, buy, names } = await openShop();
  const [belt, cap] = [await stock("Belt", "Belts"), await stock("Cap", "Caps")];
  for (const PHONE of ["01912345678", "+8801912345678"]) {
    await buy([shirt, belt, cap], { Shipment: { PHONE } });
  }
  expect(await names(shirt)).toEqual([]);
  expect(await names(shirt, cap)).toEqual([]);
  await buy([shirt, belt]);
  expect(await names(shirt)).toEqual(["Belt"]);
});

test("cancelled, test and unpaid orders do not count, nor do pieces that came back", async () => {
  const { shirt, stock, buy, names, change } = await openShop();
  const belt = await stock("Belt", "Belts");
  await buy([shirt, belt]);

  await change(await buy([shirt, belt]), { action: "cancel" });
  await buy([shirt, belt], {}, { "x-test-preview": "1" });
  await buy([shirt, belt], { PAYMENT_METHOD: "sslcommerz" });
  expect(await names(shirt)).toEqual([]);

  const delivered = await change(await buy([shirt, belt]), ...TO_DELIVERED);
  expect(await names(shirt)).toEqual(["Belt"]);
  await change(delivered, { action: "return", returned: [back(delivered)] });
  expect([await names(shirt), await names(belt)]).toEqual([[], []]);
});

test("only what can be bought is suggested, at the price of its cheapest size in stock", async () => {
  const { api, shirt, stock, buy, names, ask } = await openShop();
  const last = await stock("Last Two", "Belts", 2);
  await buy([shirt, last]);
  await buy([shirt, last]);
  const sizes = [
    { name: "S", price: 500, stock: 0 },
    { name: "M", price: 700, stock: 1 },
  ];
  const draft = { menu: "MEN", category: "Shirts", colours: [{ name: "Red", sizes }] };
  await saveProduct(api, { ...draft, name: "Draft", status: "draft" }, { reason: "adjustment" });
  await saveProduct(api, { ...draft, name: "Tee" }, { reason: "adjustment" });
  expect(await names(shirt)).toEqual(["Tee"]);
  expect((await ask(`id=${shirt.id}`)).json().products).toMatchObject([{ PRICE: 700 }]);
});

test("a tracking id stands for its order's products, and an unknown one for none", async () => {
  const { shirt, stock, buy, ask } = await openShop();
  const linen = await stock("Linen Shirt", "Shirts");
  for (let count = 0; count < 9; count++) await stock(`Shirt ${count}`, "Shirts");
  const { trackingId } = await buy([shirt, linen]);

  const reply = await ask(`trackingId=${trackingId.toLowerCase()}`);
  expect(reply.headers["cache-control"]).toBe("no-store");
  expect(reply.json().goWith).toEqual([shirt.id, linen.id]);
  expect(reply.json().products).toHaveLength(8);
  expect((await ask("trackingId=nothing")).json()).toEqual({ goWith: [], products: [] });
  expect((await ask("id=1&".repeat(101))).statusCode).toBe(400);
});
