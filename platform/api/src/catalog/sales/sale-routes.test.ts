import fc from "fast-check";
import { expect, test } from "vitest";
import { browse } from "../../../test/browse";
import { addOrder, makeProduct } from "../../../test/shopping";
import { signIn } from "../../../test/sign-in";
import { startApi } from "../../../test/start-api";
import { currentPrice } from "./current-price";

const SALES = "/api/v1/admin/sales";
const HOUR = 3_600_000;

async function shop() {
  const api = await startApi();
  const staff = await signIn(api, "staff");
  const shirt = await makeProduct(api, { price: 1290 });
  const [startsAt, endsAt] = [api.now() + HOUR, api.now() + 2 * HOUR];
  const sale = {
    name: "Eid",
    percent: 15,
    startsAt,
    endsAt,
    categoryIds: [],
    productIds: [shirt.id],
  };
  const shown = async () => {
    const [{ PRICE, tag }] = await browse(api).get("GetProductbyMenu", { menu: "MEN" });
    return [PRICE, tag];
  };
  const sellsAt = async (PRICE: number) =>
    (await addOrder(api, [{ ...shirt.line(), PRICE }])).Issuccess;
  return { api, staff, sale, shown, sellsAt };
}

test("the sale price is shown and charged from a sale's first moment until its end", async () => {
  const { api, staff, sale, shown, sellsAt } = await shop();
  await staff.post(SALES, sale);
  const at = async (time: number) => {
    api.clock.now = time;
    const { state } = (await staff.get(SALES)).json().items[0];
    return [state, ...(await shown()), await sellsAt(1096), await sellsAt(1290)];
  };

  expect(await at(sale.startsAt - 1)).toEqual(["scheduled", 1290, null, false, true]);
  expect(await at(sale.startsAt)).toEqual(["running", 1096, "15% OFF", true, false]);
  expect(await at(sale.endsAt - 1)).toEqual(["running", 1096, "15% OFF", true, false]);
  expect(await at(sale.endsAt)).toEqual(["ended", 1290, null, false, true]);
});

test("the deepest of two sales applies, and a change or deletion shows at once", async () => {
  const { api, staff, sale, shown } = await shop();
  api.clock.now = sale.startsAt;
  await staff.post(SALES, sale);
  const onCategory = { ...sale, percent: 50, productIds: [], categoryIds: [1] };
  const path = `${SALES}/${(await staff.post(SALES, onCategory)).json().id}`;
  expect(await shown()).toEqual([645, "50% OFF"]);

  await staff.put(path, { ...sale, percent: 20 });
  expect((await staff.get(path)).json()).toMatchObject({
    categoryIds: [],
    products: [{ name: "Oxford Shirt" }],
  });
  expect(await shown()).toEqual([1032, "20% OFF"]);

  await staff.delete(path);
  expect(await shown()).toEqual([1096, "15% OFF"]);
  expect((await staff.put(path, sale)).statusCode).toBe(404);
});

test("a sale that makes no sense is refused and not kept", async () => {
  const { staff, sale } = await shop();
  const faults = [
    { percent: 100 },
    { percent: 2.5 },
    { endsAt: sale.startsAt },
    { productIds: [] },
    { productIds: [99] },
  ];
  const replies = await Promise.all(
    faults.map((fault) => staff.post(SALES, { ...sale, ...fault })),
  );
  expect(replies.map((reply) => reply.statusCode)).toEqual([400, 400, 400, 400, 409]);
  expect((await staff.get(SALES)).json()).toEqual({ items: [], total: 0 });
});

test("a sale price is whole taka, and gives at least the discount on its tag", () => {
  const prices = fc.integer({ min: 10_000, max: 1_000_000_000 });
  const holds = fc.property(prices, fc.integer({ min: 1, max: 99 }), (price, percent) => {
    const sales = { byProduct: new Map([[1, percent]]), byCategory: new Map() };
    const now = currentPrice(sales, { id: 1, categoryId: 1 }, { price });
    const short = price * (100 - percent) - now.price * 100;
    return now.price % 100 === 0 && short >= 0 && short < 10_000 && now.earlierPrice === price;
  });
  fc.assert(holds, { seed: 3 });
});
