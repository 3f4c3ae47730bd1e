import { NEW_ARRIVAL_SECTION } from "poshak/shared/contracts/product-list";
import { ensureCategories } from "../catalog/products/ensure-categories";
import { changeCatalog } from "../catalog/products/product-changes";
import { type SavedProduct, saveProducts } from "../catalog/products/save-product";
import type { ShopData } from "../kernel/context";
import type { Database } from "../kernel/tables";
import { demoCatalogue, NEW_ARRIVALS } from "./catalogue/demo-catalogue";
import { demoDrafts } from "./demo-drafts";
import { addDemoSettings } from "./demo-settings";

/** Fills a shop that has never had a product. Any other shop is left as it is. */
export async function seedDemo({ db, now }: ShopData): Promise<void> {
  if (await hasHadProducts(db)) return;
  await changeCatalog(db, async (trx) => {
    // Instances that start together take turns here.
    if (await hasHadProducts(trx)) return;

    await ensureCategories(
      trx,
      demoCatalogue.map(({ menu, name, nameBn }) => ({ menu, category: name, categoryBn: nameBn })),
    );
    const saved = await saveProducts({ db: trx, now }, demoDrafts(), { reason: "import" });
    await fillNewArrival(trx, saved);
    await addDemoSettings(trx);
    await trx.updateTable("menus").set({ comingSoon: 1 }).where("name", "=", "WOMEN").execute();
  });
}

async function hasHadProducts(db: Database): Promise<boolean> {
  const catalog = await db.selectFrom("catalogRevision").selectAll().executeTakeFirstOrThrow();
  if (catalog.demoRemoved) return true;
  return Boolean(await db.selectFrom("products").select("id").limit(1).executeTakeFirst());
}

async function fillNewArrival(trx: Database, saved: SavedProduct[]): Promise<void> {
  const rows = saved
    .filter(({ sku }) => NEW_ARRIVALS.includes(sku))
    .map(({ id, sku }) => ({
      sectionId: NEW_ARRIVAL_SECTION,
      productId: id,
      position: NEW_ARRIVALS.indexOf(sku),
    }));
  await trx.insertInto("sectionProducts").values(rows).execute();
}
