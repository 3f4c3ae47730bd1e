import { readdir } from "node:fs/promises";
import { tablesOf } from "@poshak/storage/schema";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { ADMIN, TO_COMPLETED } from "../../test/order-desk";
import { expectLedgerToEqualStock, placeOrder, storedOrder } from "../../test/shopping";
import { signIn } from "../../test/sign-in";
import { startApi, type TestApi } from "../../test/start-api";
import { apiMigrations } from "../app/migrations/all";
import { seedDemo } from "./seed-demo";

/** What an order writes, and the hidden product that its line refers to. */
const OF_AN_ORDER = [
  ...["orders", "order_lines", "order_entries", "order_events", "order_origins", "parcels"],
  ...["review_links", "mails", "stock_movements", "categories", "products", "colours", "sizes"],
  "customers",
];
const ORDER_CALLS = /^\/api\/v1\/admin\/(orders?|dashboard|mail|customers|reports)\b/;

async function openShop() {
  const api = await startApi();
  const owner = await signIn(api);
  const read = async (url: string) => (await owner.get(url)).json();
  return { api, owner, read };
}
type Shop = Awaited<ReturnType<typeof openShop>>;

async function triedDemo() {
  const shop = await openShop();
  const { api, owner, read } = shop;
  await seedDemo(api);
  const shawl = await read("/api/Product/GetProductbycodeName?sku=SW-651");
  const line = {
    PRODUCT_ID: shawl.productId,
    PRODUCT_NAME: shawl.productName,
    PRICE: shawl.basePrice,
    VARIANT: shawl.variants[0].variantId,
    SIZE: "One Size",
    QUANTITY: 1,
  };
  expect(await read("/api/Product/GetProductBySearchParam?searchParam=shirt")).not.toEqual([]);
  await owner.put(`${ADMIN}/settings`, { social: (await read("/api/v1/shop")).social });
  return { ...shop, line };
}

async function remove({ api, owner }: Shop) {
  expect((await owner.delete(`${ADMIN}/demo-data`)).statusCode).toBe(204);
  // As a restart would.
  await seedDemo(api);
}

/** Every table's rows but the logins and the count of edits, and every stored file. */
async function contentsOf({ db, location }: TestApi) {
  const stored = await readdir(location.dataDir, { recursive: true });
  const contents: Record<string, unknown[]> = {
    files: stored.filter((name) => name.startsWith("files/")),
  };
  for (const { name } of await tablesOf(apiMigrations)) {
    if (/^(staff|staff_sessions|catalog_revision)$/.test(name)) continue;
    contents[name] = (await sql`select * from ${sql.table(name)} order by 1`.execute(db)).rows;
  }
  return contents;
}

/** The reply of every read that needs no id: the storefront's, the feeds and the back office's. */
async function repliesOf({ owner, read }: Shop) {
  const { paths } = await read("/api/openapi.json");
  const urls = Object.keys(paths).filter((path) => paths[path].get && !path.includes("{"));
  const replies: Record<string, string> = {};
  for (const url of urls) {
    const { body } = await owner.get(`${url}?menu=MEN&sectionId=1&searchParam=shirt`);
    replies[url] = body.replaceAll(owner.email, "the owner");
  }
  return replies;
}

function differing(one: Record<string, unknown>, other: Record<string, unknown>) {
  return Object.keys(one).filter((key) => JSON.stringify(one[key]) !== JSON.stringify(other[key]));
}

test("a shop that has removed the demo equals one that started empty", async () => {
  const [used, empty] = [await triedDemo(), await openShop()];
  await placeOrder(used.api, [used.line], {}, { "x-test-preview": "1" });
  expect(differing(await contentsOf(used.api), await contentsOf(empty.api))).toContain("products");
  await remove(used);
  expect(await contentsOf(used.api)).toEqual(await contentsOf(empty.api));
  const replies = await repliesOf(used);
  expect(replies).toEqual(await repliesOf(empty));
  expect(JSON.stringify(replies)).not.toMatch(/\/demo\/|\/photos\/demo|poshak\.example/);
});

test("a real order stays whole, and is all that is left", async () => {
  const [used, empty] = [await triedDemo(), await openShop()];
  const { api, owner, read, line } = used;
  const { id } = await storedOrder(api, (await placeOrder(api, [line])).publicId);
  const path = `${ADMIN}/orders/${id}`;
  for (const change of TO_COMPLETED) {
    await owner.post(`${path}/changes`, { version: (await read(path)).version, change });
  }
  const token = (await read(`${path}/review-link`)).url.split("/").pop();
  const review = { rating: 5, name: "Rumi", text: "Warm" };
  await owner.put(`/api/v1/review-links/${token}/products/${line.PRODUCT_ID}`, review);
  expect((await read(`${ADMIN}/reviews`)).total).toBe(1);
  const order = await read(path);

  await remove(used);
  expect(await read(path)).toEqual(order);
  expect((await owner.get(order.lines[0].picture)).statusCode).toBe(200);
  await expectLedgerToEqualStock(api);
  const contents = await contentsOf(api);
  expect(differing(contents, await contentsOf(empty.api)).sort()).toEqual(OF_AN_ORDER.toSorted());
  expect(contents.products).toMatchObject([{ id: line.PRODUCT_ID, status: "archived" }]);
  expect(contents.categories).toHaveLength(1);
  const calls = differing(await repliesOf(used), await repliesOf(empty));
  expect(calls.filter((url) => !ORDER_CALLS.test(url))).toEqual([]);
});
