import { setTimeout } from "node:timers/promises";
import type { ImportReport } from "poshak/shared/contracts/import";
import { NEW_ARRIVAL_SECTION } from "poshak/shared/contracts/product-list";
import type { ShopData } from "../core/context";
import type { Database } from "../core/tables";
import { changeCatalog } from "../products/product-changes";
import { type ProductToSave, saveProducts } from "../products/save-product";
import { loadStoredProducts } from "../products/stored-products";
import { draftProduct, type ProductRules } from "./draft-product";
import { Findings } from "./findings";
import type { FileProduct } from "./formats/format";
import type { ImportPlan } from "./plan-import";
import { type PictureStore, storePictures } from "./store-pictures";

const BATCH = { products: 100, variants: 1_000 };
/** A process that waits for SQLite's write lock tries this often, so it gets a turn. */
const PAUSE_MS = 25;
const NEW_ARRIVALS = 12;

export interface ImportRun {
  pictures?: PictureStore;
  actor?: string;
  /** Called after each batch is committed. By throwing, it stops the import there. */
  onSaved?(products: number): void | Promise<void>;
}

/**
 * Saves a checked file in small transactions, between which orders go through. If it is cut short,
 * each product is whole or untouched, and importing the file again completes it.
 */
export async function runImport(
  shop: ShopData,
  plan: ImportPlan,
  { pictures = {}, actor, onSaved }: ImportRun = {},
): Promise<ImportReport> {
  const pictureUrls = await storePictures(shop.db, plan.pictures, pictures, plan.rules.findings);
  // The plan has given the warnings about drafts already.
  const rules = { ...plan.rules, pictureUrls, findings: new Findings() };
  const showOnHomePage = await newArrivalFiller(shop.db, plan.products);
  let saved = 0;
  for (const batch of batches(plan.products)) {
    if (saved > 0) await setTimeout(PAUSE_MS);
    await changeCatalog(shop.db, async (trx) => {
      const drafts = await draftUnderLock(trx, batch, plan.ids, rules);
      await saveProducts({ ...shop, db: trx }, drafts.map(showOnHomePage), {
        reason: "import",
        actor,
      });
    });
    saved += batch.length;
    await onSaved?.(saved);
  }
  return reportOf(plan);
}

export function reportOf({ preview, rules }: ImportPlan): ImportReport {
  const { pictures: _pictures, sample: _sample, ...report } = preview;
  return { ...report, warnings: rules.findings.warnings };
}

function* batches(products: FileProduct[]): Generator<FileProduct[]> {
  let batch: FileProduct[] = [];
  let variants = 0;
  for (const product of products) {
    batch.push(product);
    variants += product.variants.length;
    if (batch.length < BATCH.products && variants < BATCH.variants) continue;
    yield batch;
    [batch, variants] = [[], 0];
  }
  if (batch.length > 0) yield batch;
}

/** Drafts from what the shop has now, which staff or another import may have changed since the plan. */
async function draftUnderLock(
  trx: Database,
  batch: FileProduct[],
  planned: ImportPlan["ids"],
  rules: ProductRules,
): Promise<ProductToSave[]> {
  const imported = await trx
    .selectFrom("products")
    .select(["importKey", "id"])
    .where(
      "importKey",
      "in",
      batch.map((product) => product.importKey),
    )
    .execute();
  const byKey = new Map(imported.map((row) => [row.importKey, row.id]));
  const idOf = (product: FileProduct): number =>
    planned.get(product) ?? byKey.get(product.importKey) ?? 0;
  const stored = await loadStoredProducts(trx, batch.map(idOf));
  return batch.map((product) => draftProduct(product, stored.get(idOf(product)), rules).draft);
}

/** An empty New Arrival, which is the home page's only list, gets the first new products on sale. */
async function newArrivalFiller(
  db: Database,
  products: FileProduct[],
): Promise<(draft: ProductToSave) => ProductToSave> {
  const shown = await db
    .selectFrom("sectionProducts")
    .innerJoin("products", "products.id", "sectionProducts.productId")
    .select("productId")
    .where("sectionId", "=", NEW_ARRIVAL_SECTION)
    .where("status", "=", "active")
    .limit(1)
    .executeTakeFirst();
  let places = shown || products.some((product) => product.sections) ? 0 : NEW_ARRIVALS;
  return (draft) => {
    const inStock = draft.colours.some((colour) => colour.sizes.some((size) => size.stock));
    if (places === 0 || draft.id || (draft.status ?? "active") !== "active" || !inStock)
      return draft;
    places -= 1;
    return { ...draft, sectionIds: [NEW_ARRIVAL_SECTION] };
  };
}
