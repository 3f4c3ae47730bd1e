import { expect } from "vitest";
import { saveProduct } from "../src/catalog/products/save-product";
import type { TestApi } from "./start-api";

export const DHAKA = 14;
export const SYLHET = 62;

/** A one-colour product. `line(size, quantity)` gives a cart line of it. */
export async function makeProduct(
  api: TestApi,
  {
    name = "Oxford Shirt",
    category = "Shirts",
    price = 1200,
    stock = { M: 10, L: 10 } as Record<string, number>,
  } = {},
) {
  const sizes = Object.entries(stock).map(([size, count]) => ({ name: size, price, stock: count }));
  const colours = [{ name: "Navy", pictures: ["https://pictures.example/navy.jpg"], sizes }];
  const draft = { name, menu: "MEN", category, colours };
  const { id, sku } = await saveProduct(api, draft, { reason: "adjustment" });
  const read = () => api.db.selectFrom("sizes").selectAll().where("productId", "=", id).execute();
  const stored = await read();
  return {
    id,
    sku,
    sizeId: (size = "M") => stored.find((row) => row.name === size)!.id,
    line: (size = "M", quantity = 1) => ({
      PRODUCT_ID: id,
      PRODUCT_NAME: name,
      PRICE: price,
      VARIANT: stored[0]!.colourId,
      SIZE: size,
      QUANTITY: quantity,
    }),
    stock: async () => Object.fromEntries((await read()).map((row) => [row.name, row.stock])),
  };
}

export type TestProduct = Awaited<ReturnType<typeof makeProduct>>;
type CartLine = ReturnType<TestProduct["line"]>;

/** A cash order to Dhaka at the right total, with `changes` laid over it and its `Shipment`. */
export function orderPayload(
  lines: CartLine[],
  { Shipment, ...changes }: Record<string, any> = {},
) {
  return {
    TOTAL_AMOUNT: lines.reduce((sum, line) => sum + line.PRICE * line.QUANTITY, 80),
    DELIVERY_CHARGE: 80,
    PAYMENT_METHOD: "cod",
    Shipment: {
      NAME: "Test Shopper",
      EMAIL: "shopper@mail.example",
      PHONE: "01712345678",
      ADDRESS: "House 12, Road 5, Dhanmondi",
      CITY_ID: DHAKA,
      ...Shipment,
    },
    OrderItems: lines,
    ...changes,
  };
}

/** AddOrder's reply, whatever it says. */
export async function addOrder(
  api: TestApi,
  lines: CartLine[],
  changes: Record<string, any> = {},
  headers: Record<string, string> = {},
) {
  const payload = orderPayload(lines, changes);
  const url = "/api/Order/AddOrder";
  return (await api.app.inject({ method: "POST", url, payload, headers })).json();
}

/** The stored order, after an AddOrder that must succeed. */
export async function placeOrder(...request: Parameters<typeof addOrder>) {
  const reply = await addOrder(...request);
  expect(reply).toMatchObject({ Issuccess: true });
  return storedOrder(request[0], reply.ORDER_ID);
}

export function storedOrder(api: TestApi, publicId: string) {
  const orders = api.db.selectFrom("orders").selectAll();
  return orders.where("publicId", "=", publicId).executeTakeFirstOrThrow();
}

export async function track(api: TestApi, trackingNo: string) {
  const url = "/api/Order/GetOrderInfobyTracking";
  return (await api.app.inject({ url, query: { trackingNo } })).json();
}

export async function expectLedgerToEqualStock(api: TestApi) {
  const sizes = await api.db.selectFrom("sizes").select(["id", "stock"]).execute();
  const moves = await api.db.selectFrom("stockMovements").selectAll().execute();
  const ledger = sizes.map(({ id }) => ({
    id,
    stock: moves.reduce((sum, move) => sum + (move.sizeId === id ? move.quantity : 0), 0),
  }));
  expect(ledger).toEqual(sizes);
  const removed = api.db.selectFrom("sizes").select("id").where("archived", "=", 1);
  expect(await removed.where("stock", ">", 0).execute()).toEqual([]);
}
