import { changeCatalog } from "../catalog/products/product-changes";
import { saveProducts } from "../catalog/products/save-product";
import { loadStoredProducts } from "../catalog/products/stored-products";
import { lockStock } from "../catalog/stock/lock-stock";
import { movedByOrders } from "../catalog/stock/moved-by-orders";
import type { ShopData } from "../kernel/context";
import { inChunks } from "../kernel/in-chunks";
import type { Database } from "../kernel/tables";
import { noteImportedAddresses } from "../redirects/old-shops/imported-addresses";
import type { FileProduct } from "./formats/format";
import { loadMemories, recall, remember } from "./merge/memory";
import { type MergedProduct, mergeProduct } from "./merge/merge-product";
import type { ImportPlan } from "./plan-import";

/**
 * Compares again under the catalogue's lock, since orders, staff or another import may have changed
 * these products since the plan. What the file said is remembered in the same transaction.
 */
export function saveBatch(
  shop: Pick<ShopData, "db" | "now">,
  plan: ImportPlan,
  batch: FileProduct[],
  actor: string | undefined,
): Promise<MergedProduct[]> {
  return changeCatalog(shop.db, async (trx) => {
    const ids = await currentIds(trx, batch, plan.ids);
    const known = ids.filter((id) => id !== undefined);
    const sizes = await inChunks(known, (chunk) =>
      trx.selectFrom("sizes").select("id").where("productId", "in", chunk).execute(),
    );
    const sizeIds = sizes.map((size) => size.id);
    await lockStock(trx, sizeIds);
    const stored = await loadStoredProducts(trx, known);
    const memories = await loadMemories(trx, known);
    const movedSinceCheck = await movedByOrders(trx, sizeIds, plan.preview.stockMark);
    const rules = { ...plan.rules, movedSinceCheck };

    const items = batch.map((product, index) => {
      const id = ids[index] ?? 0;
      const own = memories.get(id) ?? [];
      const before = recall(own, product.source, plan.exported.get(product));
      const merged = mergeProduct(product, stored.get(id), before, rules);
      return { id, product, memories: own, merged };
    });
    // A product that does not change is not saved, so a form that is open on it stays good.
    const changed = items.filter(({ id, merged }) => id === 0 || merged.changes.length > 0);
    const drafts = changed.map(({ merged }) => merged.draft);
    const saved = await saveProducts({ ...shop, db: trx }, drafts, { reason: "import", actor });
    for (const [index, item] of changed.entries()) item.id = Number(saved[index]?.id);

    const after = await loadStoredProducts(
      trx,
      changed.map(({ id }) => id),
    );
    const statements = items.flatMap(({ id, merged, ...rest }) => {
      const product = after.get(id) ?? stored.get(id);
      return product ? [{ ...rest, productId: id, said: merged.said(product) }] : [];
    });
    await remember(trx, statements);
    await noteImportedAddresses(trx, statements);
    return items.map(({ merged }) => merged);
  });
}

/** Another import may have made a product that was new when this one was planned. */
async function currentIds(
  trx: Database,
  batch: FileProduct[],
  planned: ImportPlan["ids"],
): Promise<(number | undefined)[]> {
  const keys = batch.map((product) => product.importKey);
  const imported = await trx
    .selectFrom("products")
    .select(["importKey", "id"])
    .where("importKey", "in", keys)
    .execute();
  const byKey = new Map(imported.map((row) => [row.importKey, row.id]));
  return batch.map((product) => planned.get(product) ?? byKey.get(product.importKey));
}
