import { expect, test } from "vitest";
import { colour } from "../../test/browse";
import { expectLedgerToEqualStock, makeProduct } from "../../test/shopping";
import { signIn } from "../../test/sign-in";
import { startApi } from "../../test/start-api";

async function openShop() {
  const api = await startApi();
  const staff = await signIn(api, "staff");
  const shirt = await makeProduct(api, { stock: { M: 3 } });
  const post = async (path: string, key: string, payload: object) => {
    const headers = { ...staff.headers, "idempotency-key": key };
    const url = `/api/v1/admin/${path}`;
    return (await api.app.inject({ method: "POST", url, headers, payload })).json();
  };
  const adjust = (key: string, quantity: number) =>
    post(`products/${shirt.id}/stock-movements`, key, {
      moves: [{ sizeId: shirt.sizeId("M"), quantity }],
    });
  return { api, staff, shirt, post, adjust };
}

test("a stock adjustment that is sent again counts once", async () => {
  const { api, shirt, adjust } = await openShop();
  expect(await adjust("a", -4)).toMatchObject({ code: "stock-out-of-range" });

  const replies = await Promise.all([adjust("a", -2), adjust("a", -2), adjust("a", -2)]);
  expect(replies).toMatchObject(Array(3).fill({ colours: [{ sizes: [{ stock: 1 }] }] }));
  expect(await adjust("a", 5)).toMatchObject({ code: "key-reused" });

  await adjust("b", 5);
  expect(await shirt.stock()).toEqual({ M: 6 });
  await expectLedgerToEqualStock(api);
});

test("a new product or sale that is sent again is added once", async () => {
  const { api, staff, shirt, post } = await openShop();
  const product = {
    name: "Polo",
    menu: "MEN",
    category: "Polos",
    colours: [colour("Red", { M: 2 })],
  };
  const sale = {
    name: "Eid",
    percent: 10,
    startsAt: api.now(),
    endsAt: api.now() + 1000,
    categoryIds: [],
    productIds: [shirt.id],
  };

  expect(await post("products", "a", product)).toEqual(await post("products", "a", product));
  expect(await post("sales", "b", sale)).toEqual(await post("sales", "b", sale));

  expect((await staff.get("/api/v1/admin/products?q=polo")).json().total).toBe(1);
  expect((await staff.get("/api/v1/admin/sales")).json().total).toBe(1);
});
