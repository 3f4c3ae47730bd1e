import { EARLIER_SALES, MISSING_COSTS } from "@poshak/admin-contracts/missing-costs";
import { expect, test } from "vitest";
import { PRODUCTS, saveCosts, storedCosts } from "../../../test/costs";
import { ADMIN, back, openOrderDesk, TO_DELIVERED } from "../../../test/order-desk";
import { makeProduct, placeOrder } from "../../../test/shopping";
import { signIn } from "../../../test/sign-in";

async function openShop() {
  const desk = await openOrderDesk();
  const owner = await signIn(desk.api);
  async function costsOf(order: { id: number }) {
    const lines = desk.api.db.selectFrom("orderLines").selectAll().where("orderId", "=", order.id);
    const rows = await lines.orderBy("id").execute();
    return rows.map(({ size, unitCost }) => `${size} ${unitCost && unitCost / 100}`);
  }
  const one = (size: string, quantity = 1) => ({ sizeId: desk.shirt.sizeId(size), quantity });
  return { ...desk, owner, costsOf, one };
}

test("a line keeps the cost that it was sold at, through edits, reversals and exchanges", async () => {
  const { api, owner, shirt, enter, change, costsOf, one } = await openShop();
  await saveCosts(owner, shirt.id, { M: 700, L: 0 });
  const bought = await placeOrder(api, [shirt.line("M"), shirt.line("L")]);
  const order = await enter();
  await saveCosts(owner, shirt.id, { M: 800, L: 850 });
  expect(await costsOf(bought)).toEqual(["M 700", "L 0"]);

  await change(order, { action: "edit", lines: [one("M", 2), one("L")] });
  expect(await costsOf(order)).toEqual(["M 700", "L 850"]);

  const { version, ledger } = await change(order, { action: "edit", lines: [one("L")] });
  const reversal = { version, entryId: ledger.at(-1).id, reason: "A slip" };
  await owner.post(`${ADMIN}/orders/${order.id}/reversals`, reversal);
  expect(await costsOf(order)).toEqual(["L 850", "M 700"]);

  const delivered = await change(order, ...TO_DELIVERED);
  await change(order, { action: "return", returned: [back(delivered)], replacements: [one("M")] });
  expect(await costsOf(order)).toEqual(["L 850", "M 700", "M 800"]);
});

test("missing costs are listed and filled, and reach earlier sales only when asked", async () => {
  const { api, owner, shirt, enter, change, costsOf, one } = await openShop();
  const polo = await makeProduct(api, { name: "Polo", stock: { S: 1 } });
  await saveCosts(owner, shirt.id, { M: 700 });
  const order = await enter({ lines: [one("M"), one("L", 3)] });
  await change(await enter({ lines: [one("L")] }), { action: "cancel" });
  await saveCosts(owner, shirt.id, { M: 720 });
  const missing = async () => (await owner.get(MISSING_COSTS)).json();
  expect(await missing()).toMatchObject({
    items: [
      { name: "Oxford Shirt", isPartly: true, piecesSold: 3 },
      { name: "Polo", isPartly: false, piecesSold: 0 },
    ],
    piecesToFill: 0,
  });

  const costs = [
    { productId: shirt.id, cost: 750 },
    { productId: polo.id, cost: 0 },
  ];
  await owner.post(MISSING_COSTS, { costs });
  expect((await owner.post(MISSING_COSTS, { costs })).statusCode).toBe(204);
  const stale = await owner.post(MISSING_COSTS, { costs: [{ productId: polo.id, cost: 300 }] });
  expect(stale.json().detail).toContain("Polo has been given another cost");
  expect(await storedCosts(api)).toEqual(["M 720", "L 750", "S 0"]);
  expect(await missing()).toEqual({ items: [], total: 0, piecesToFill: 3 });
  expect(await costsOf(order)).toEqual(["M 700", "L null"]);

  await owner.post(EARLIER_SALES);
  expect(await costsOf(order)).toEqual(["M 700", "L 750"]);
  expect((await missing()).piecesToFill).toBe(0);
});

test("an archived product is listed only if it was sold, and an open form learns of its cost", async () => {
  const { api, owner, shirt, enter } = await openShop();
  const polo = await makeProduct(api, { name: "Polo" });
  await enter();
  await owner.patch(PRODUCTS, { ids: [shirt.id, polo.id], status: "archived" });
  expect((await owner.get(MISSING_COSTS)).json()).toMatchObject({ items: [{ id: shirt.id }] });

  const opened = (await owner.get(`${PRODUCTS}/${shirt.id}`)).json();
  await owner.post(MISSING_COSTS, { costs: [{ productId: shirt.id, cost: 700 }] });
  const stale = await owner.put(`${PRODUCTS}/${shirt.id}`, opened);
  expect(stale.json().code).toBe("changed-meanwhile");
});
