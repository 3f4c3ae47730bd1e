import { expect, test } from "vitest";
import { expectLedgerToEqualStock, makeProduct, placeOrder } from "../../../test/shopping";
import { signIn } from "../../../test/sign-in";
import { startApi } from "../../../test/start-api";
import { apiMigrations } from "../../app/migrations/all";

async function openShop() {
  const api = await startApi();
  const staff = await signIn(api, "staff");
  const shirt = await makeProduct(api, { stock: { M: 12, L: 8 } });
  const url = `/api/v1/admin/products/${shirt.id}`;
  const form = (await staff.get(url)).json();
  const [navy] = form.colours;
  const saveColours = async (...colours: object[]) => {
    const reply = await staff.put(url, { ...form, revision: undefined, colours });
    expect(reply.statusCode).toBe(200);
  };
  /** What staff see: the stock of each size on offer, and the sum of the product's history. */
  const books = async () => {
    await expectLedgerToEqualStock(api);
    const sizes = (await staff.get(url)).json().colours.flatMap((colour: any) => colour.sizes);
    const { items } = (await staff.get(`${url}/stock-movements`)).json();
    return {
      ...Object.fromEntries(sizes.map((size: any) => [size.name, size.stock])),
      ledger: items.reduce((sum: number, move: any) => sum + move.quantity, 0),
    };
  };
  const save = (...sizes: object[]) => saveColours({ ...navy, sizes });
  return { api, staff, shirt, navy, M: navy.sizes[0], L: navy.sizes[1], save, saveColours, books };
}

test("a size that is removed and added in one save has the count that was typed", async () => {
  const { M, save, books } = await openShop();
  await save(M, { name: "L", price: 1200, stock: 30 });
  expect(await books()).toEqual({ M: 12, L: 30, ledger: 42 });
});

test("a removed size leaves the ledger, and comes back with its pieces or a new count", async () => {
  const { M, save, books } = await openShop();
  await save(M);
  expect(await books()).toEqual({ M: 12, ledger: 12 });
  await save(M, { name: "L", price: 1200 });
  expect(await books()).toEqual({ M: 12, L: 8, ledger: 20 });
  await save(M);
  await save(M, { name: "L", price: 1200, stock: 3 });
  expect(await books()).toEqual({ M: 12, L: 3, ledger: 15 });
});

test("stock follows sizes that take each other's names", async () => {
  const { M, L, save, books } = await openShop();
  await save({ ...M, name: "L" }, { ...L, name: "XL" });
  expect(await books()).toEqual({ L: 12, XL: 8, ledger: 20 });
});

test("the history tells a removed size from the one that took its name", async () => {
  const { staff, shirt, M, save } = await openShop();
  await save({ ...M, name: "L" });
  const { items } = (await staff.get(`/api/v1/admin/products/${shirt.id}/stock-movements`)).json();
  expect(items.map((move: any) => `${move.size}: ${move.quantity}`).sort()).toEqual([
    "L (removed): -8",
    "L (removed): 8",
    "L: 12",
  ]);
});

test("a renamed colour keeps its stock, and a removed one takes it out of the ledger", async () => {
  const { navy, saveColours, books } = await openShop();
  await saveColours({ ...navy, name: "Blue" });
  expect(await books()).toEqual({ M: 12, L: 8, ledger: 20 });
  await saveColours({ name: "Red", sizes: [{ name: "S", price: 900, stock: 1 }] });
  expect(await books()).toEqual({ S: 1, ledger: 1 });
});

test("pieces of a removed size that an order gives back wait until it is added again", async () => {
  const { api, staff, shirt, M, save, books } = await openShop();
  const cancelled = await placeOrder(api, [shirt.line("L", 2)]);
  const returned = await placeOrder(api, [shirt.line("L", 1)]);
  await save(M);
  const change = async (id: number, change: object) => {
    const url = `/api/v1/admin/orders/${id}`;
    const { version } = (await staff.get(url)).json();
    const reply = await staff.post(`${url}/changes`, { version, change });
    expect(reply.statusCode, reply.body).toBe(200);
    return reply.json();
  };

  await change(cancelled.id, { action: "cancel", reason: "Changed her mind" });
  await change(returned.id, { action: "confirm" });
  const { lines } = await change(returned.id, { action: "ship", courier: "Steadfast" });
  await change(returned.id, {
    action: "return",
    returned: [{ lineId: lines[0].id, quantity: 1, restock: true }],
  });

  expect(await books()).toEqual({ M: 12, ledger: 12 });
  await save(M, { name: "L", price: 1200 });
  expect(await books()).toEqual({ M: 12, L: 8, ledger: 20 });
});

test("an upgrade makes an older shop's ledger agree, and loses no piece", async () => {
  const { api, shirt, M, save, books } = await openShop();
  const sizes = api.db.updateTable("sizes");
  await sizes.set({ archived: 1 }).where("id", "=", shirt.sizeId("L")).execute();
  await sizes.set({ stock: 11 }).where("id", "=", shirt.sizeId("M")).execute();

  await apiMigrations.find(({ name }) => name.endsWith("removed-stock"))!.up(api.db as any);

  expect(await books()).toEqual({ M: 11, ledger: 11 });
  await save(M, { name: "L", price: 1200 });
  expect(await books()).toEqual({ M: 11, L: 8, ledger: 19 });
});
