import { changeCatalog } from "../catalog/products/product-changes";
import { shownProducts } from "../catalog/products/product-rows";
import type { Database } from "../kernel/tables";
import { demoCatalogue } from "./catalogue/demo-catalogue";
import { deleteProducts } from "./delete-products";
import { removeDemoSettings } from "./demo-settings";

/** Leaves what the owner has added, and every real order. Doing it again changes nothing. */
export function removeDemo(db: Database): Promise<void> {
  return changeCatalog(db, async (trx) => {
    await removeDemoSettings(trx);
    const demo = await shownProducts(trx).select("products.id").where("isDemo", "=", 1).execute();
    if (demo.length === 0) return;
    await deleteProducts(
      trx,
      demo.map(({ id }) => id),
    );
    await deleteCategories(trx);
    await trx.updateTable("catalogRevision").set({ demoRemoved: 1 }).execute();
    await trx.updateTable("menus").set({ comingSoon: 0 }).where("name", "=", "WOMEN").execute();
  });
}

/** One that the owner has renamed or put a product in is theirs. A renamed menu changes nothing. */
async function deleteCategories(trx: Database): Promise<void> {
  await trx
    .deleteFrom("categories")
    .where((eb) => eb.or(demoCatalogue.map(({ name, nameBn }) => eb.and({ name, nameBn }))))
    .where("id", "not in", trx.selectFrom("products").select("categoryId"))
    .execute();
}
