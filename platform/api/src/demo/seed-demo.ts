import { NEW_ARRIVAL_SECTION } from "poshak/shared/contracts/product-list";
import type { ShopData } from "../core/context";
import type { Database } from "../core/tables";
import { ensureCategories } from "../products/ensure-categories";
import { changeCatalog } from "../products/product-changes";
import { type SavedProduct, saveProducts } from "../products/save-product";
import { addDemoSettings } from "../shop/demo-settings";
import { demoCatalogue, NEW_ARRIVALS } from "./catalogue/demo-catalogue";
import { demoDrafts } from "./demo-drafts";

/** Fills a shop that has never had a product. Any other shop is left as it is. */
export async function seedDemo({ db, now }: ShopData): Promise<void> {
  if (await hasProducts(db)) return;
  await changeCatalog(db, async (trx) => {
    // Instances that start together take turns here.
    if (await hasProducts(trx)) return;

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

async function hasProducts(db: Database): Promise<boolean> {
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
