import { expect, test } from "vitest";
import { browse, colour } from "../../../test/browse";
import { startApi } from "../../../test/start-api";
import { changeCatalog } from "../products/product-changes";
import { moveStock } from "../stock/move-stock";
import { LiveCatalog } from "./live-catalog";

async function oneShirt() {
  const api = await startApi();
  const shop = browse(api);
  const { id } = await shop.save({ sku: "A", colours: [colour("Navy", { M: 2 })], tag: "NEW" });
  const size = await api.db.selectFrom("sizes").select("id").executeTakeFirstOrThrow();
  const list = (query = {}) => shop.get("GetProductbyMenu", { menu: "MEN", ...query });
  return { api, shop, list, id, sizeId: size.id };
}

test("a sale of the last unit shows in the very next reply", async () => {
  const { api, shop, list, sizeId } = await oneShirt();
  expect(await list({ size: "M" })).toHaveLength(1);
  expect((await shop.detail("A")).variants[0].sizes[0].stockQuantity).toBe(2);

  await api.db
    .transaction()
    .execute((trx) => moveStock(trx, [{ sizeId, quantity: -2 }], { reason: "sale", at: 1 }));

  expect(await list({ size: "M" })).toEqual([]);
  expect((await shop.detail("A")).variants[0].sizes[0].stockQuantity).toBe(0);
});

test("a stock movement that commits after a later one is still seen, and retires its tags", async () => {
  const { api, list, id: productId, sizeId } = await oneShirt();
  const follower = new LiveCatalog(api);
  const commit = async (id: number, stock: number) => {
    await api.db.updateTable("sizes").set({ stock }).execute();
    const movement = { id, sizeId, quantity: -1, reason: "sale", at: 1 } as const;
    await api.db.insertInto("stockMovements").values(movement).execute();
  };
  await Promise.all([list(), follower.takeRetiredTags()]);
  await commit(3, 1);
  expect(await list()).toMatchObject([{ stockQuantity: 1 }]);
  expect(await follower.takeRetiredTags()).toEqual(["stock", `stock:${productId}`]);
  await commit(2, 0);
  expect(await list()).toMatchObject([{ stockQuantity: 0 }]);
  expect(await follower.takeRetiredTags()).toEqual(["stock", `stock:${productId}`, "availability"]);
  expect(await follower.takeRetiredTags()).toEqual([]);
});

test("prices, tags and price filters follow a sale as it starts and ends", async () => {
  const { api, shop, list, id } = await oneShirt();
  await list();
  const period = { startsAt: api.now() + 1000, endsAt: api.now() + 2000 };
  await changeCatalog(api.db, async (trx) => {
    const sale = await trx
      .insertInto("sales")
      .values({ name: "Eid", percent: 20, ...period })
      .returning("id")
      .executeTakeFirstOrThrow();
    await trx.insertInto("saleProducts").values({ saleId: sale.id, productId: id }).execute();
  });
  expect(await list({ maxPrice: 900 })).toEqual([]);

  api.clock.now = period.startsAt;
  expect(await list({ maxPrice: 900 })).toMatchObject([
    { PRICE: 800, earlierPrice: 1000, tag: "20% OFF" },
  ]);
  expect(await shop.detail("A")).toMatchObject({ basePrice: 800, tag: "20% OFF" });

  api.clock.now = period.endsAt;
  expect(await list()).toMatchObject([{ PRICE: 1000, earlierPrice: null, tag: "NEW" }]);
  expect(await shop.detail("A")).toMatchObject({ basePrice: 1000 });
});
