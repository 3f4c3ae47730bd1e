import { sql } from "kysely";
import type { Database } from "../core/tables";
import { removeDemoSettings } from "../shop/demo-settings";
import { ensureCategories } from "./ensure-categories";
import { changeCatalog, markProductsChanged } from "./product-changes";
import { shownProducts } from "./product-rows";
import { REMOVED_DEMO } from "./removed-demo";

/** Leaves what the owner has added, and every order. Doing it again changes nothing. */
export function removeDemo(db: Database): Promise<void> {
  return changeCatalog(db, async (trx) => {
    await removeDemoSettings(trx);
    const demo = await shownProducts(trx)
      .select(["products.id", "categoryId"])
      .where("isDemo", "=", 1)
      .execute();
    if (demo.length === 0) return;
    const ids = demo.map((product) => product.id);
    await markProductsChanged(trx, ids);

    const [categoryId] = await ensureCategories(trx, [{ menu: "MEN", category: REMOVED_DEMO }]);
    // Their SKUs are freed, so that the owner's own products can have them.
    const sku = sql<string>`'removed-demo-' || id`;
    await trx
      .updateTable("products")
      .set({ status: "archived", categoryId, sku, importKey: null })
      .where("id", "in", ids)
      .execute();
    await trx.deleteFrom("formerSkus").where("productId", "in", ids).execute();
    await trx.deleteFrom("sectionProducts").where("productId", "in", ids).execute();
    await trx
      .deleteFrom("categories")
      .where("id", "in", [...new Set(demo.map((product) => product.categoryId))])
      .where("id", "not in", trx.selectFrom("products").select("categoryId"))
      .execute();
    await trx.updateTable("menus").set({ comingSoon: 0 }).where("name", "=", "WOMEN").execute();
  });
}
