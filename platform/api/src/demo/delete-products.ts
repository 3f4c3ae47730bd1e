import { sql } from "kysely";
import { ensureCategories } from "../catalog/products/ensure-categories";
import { markProductsChanged } from "../catalog/products/product-changes";
import { REMOVED_DEMO } from "../catalog/products/removed-demo";
import { lockStock } from "../catalog/stock/lock-stock";
import type { Database } from "../kernel/tables";
import { deleteOrders } from "../orders/delete-test-orders";

/** What only a product on show needs. */
const OF_A_PRODUCT = [
  "formerSkus",
  "saleProducts",
  "sectionProducts",
  "reviews",
  "importMemories",
  "importedAddresses",
] as const;

/**
 * Deletes these products and their test orders. One that a real order names is only hidden, and so
 * is one in an export, or importing that file would bring it back.
 */
export async function deleteProducts(trx: Database, ids: number[]): Promise<void> {
  await markProductsChanged(trx, ids);
  const sizes = await trx.selectFrom("sizes").select("id").where("productId", "in", ids).execute();
  await lockStock(
    trx,
    sizes.map(({ id }) => id),
  );
  const lines = await trx
    .selectFrom("orderLines")
    .select(["orderId", "productId"])
    .distinct()
    .where("productId", "in", ids)
    .execute();
  await deleteOrders(
    trx,
    lines.map(({ orderId }) => orderId).filter((id) => id < 0),
  );
  // A line that staff took off an order has left its stock movements.
  const moved = await trx
    .selectFrom("stockMovements")
    .innerJoin("sizes", "sizes.id", "sizeId")
    .select(["orderId", "productId"])
    .distinct()
    .where("productId", "in", ids)
    .where("orderId", "is not", null)
    .execute();
  const exported = await trx
    .selectFrom("exportedProducts")
    .select("productId")
    .where("productId", "in", ids)
    .execute();
  const ordered = [...lines, ...moved].filter(({ orderId }) => Number(orderId) > 0);
  const named = new Set([...ordered, ...exported].map(({ productId }) => productId));

  for (const table of OF_A_PRODUCT) {
    await trx.deleteFrom(table).where("productId", "in", ids).execute();
  }
  const colours = trx.selectFrom("colours").select("id").where("productId", "in", ids);
  for (const table of ["pictures", "formerSizeNames"] as const) {
    await trx.deleteFrom(table).where("colourId", "in", colours).execute();
  }
  const ofProducts = trx.selectFrom("sizes").select("id").where("productId", "in", ids);
  await trx.deleteFrom("stockAlerts").where("sizeId", "in", ofProducts).execute();
  if (named.size > 0) await hide(trx, [...named]);
  const others = ids.filter((id) => !named.has(id));
  if (others.length > 0) await erase(trx, others);
}

async function hide(trx: Database, ids: number[]): Promise<void> {
  const menus = trx.selectFrom("menus").select("name as menu").orderBy("id");
  const { menu } = await menus.executeTakeFirstOrThrow();
  const [categoryId] = await ensureCategories(trx, [{ menu, category: REMOVED_DEMO }]);
  // Their SKUs are freed, so that the owner's own products can have them.
  const sku = sql<string>`'removed-demo-' || id`;
  const emptied = { importKey: null, description: "", ratingSum: 0, ratingCount: 0 };
  await trx
    .updateTable("products")
    .set({ status: "archived", categoryId, sku, ...emptied })
    .where("id", "in", ids)
    .execute();
}

async function erase(trx: Database, ids: number[]): Promise<void> {
  const sizes = trx.selectFrom("sizes").select("id").where("productId", "in", ids);
  await trx.deleteFrom("stockMovements").where("sizeId", "in", sizes).execute();
  await trx.deleteFrom("sizes").where("productId", "in", ids).execute();
  await trx.deleteFrom("colours").where("productId", "in", ids).execute();
  await trx.deleteFrom("products").where("id", "in", ids).execute();
}
