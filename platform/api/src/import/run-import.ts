import { setTimeout } from "node:timers/promises";
import type { ImportReport } from "@poshak/admin-contracts/import";
import { storedWeights, weightOf } from "../catalog/products/product-slices";
import type { ShopData } from "../kernel/context";
import { chunks } from "../kernel/in-chunks";
import { slicesOf } from "../kernel/slices";
import type { Database } from "../kernel/tables";
import type { FileProduct } from "./formats/format";
import { type ImportPlan, type Totals, totalsOf } from "./plan-import";
import { saveBatch } from "./save-batch";
import { type PictureStore, storePictures } from "./store-pictures";

/** About 50 ms of holding the write lock, in the units of `weightOf`. */
const BATCH_WEIGHT = 200;
/** A process that waits for SQLite's write lock tries again after half of its wait, within these. */
const PAUSE_MS = { least: 25, most: 110 };

export interface ImportRun {
  pictures?: PictureStore;
  actor?: string | undefined;
  /** Runs in each batch's transaction, so what it records is true even after a crash. */
  withBatch?: ((trx: Database, saved: number, total: number) => Promise<void>) | undefined;
  /** Called after each batch is committed. By throwing, it stops the import there. */
  onSaved?(products: number): void | Promise<void>;
}

/**
 * Saves a checked file in small transactions, between which orders go through. If it is cut short,
 * each product is whole or untouched, and importing the file again completes it. The report says
 * what was done, which differs from the plan if the shop has changed meanwhile.
 */
export async function runImport(
  shop: Pick<ShopData, "db" | "now">,
  plan: ImportPlan,
  { pictures = {}, actor, withBatch, onSaved }: ImportRun = {},
): Promise<ImportReport> {
  const pictureUrls = await storePictures(shop.db, plan.pictures, pictures, plan.rules.findings);
  const withPictures = { ...plan, rules: { ...plan.rules, pictureUrls } };
  const done: Totals[] = [];
  let pauseMs = 0;
  for await (const batch of batches(shop.db, plan)) {
    if (pauseMs > 0) await setTimeout(pauseMs);
    const began = performance.now();
    const merged = await shop.db.transaction().execute(async (trx) => {
      const products = await saveBatch({ ...shop, db: trx }, withPictures, batch, actor);
      await withBatch?.(trx, done.length + batch.length, plan.products.length);
      return products;
    });
    pauseMs = Math.min(Math.max((performance.now() - began) / 2, PAUSE_MS.least), PAUSE_MS.most);
    for (const { changes, kept, stock } of merged) done.push({ changes, kept, stock });
    await onSaved?.(done.length);
  }
  return { ...reportOf(plan), ...totalsOf(done) };
}

export function reportOf({ preview, rules }: ImportPlan): ImportReport {
  const { pictures: _pictures, sample: _sample, stockMark: _mark, ...report } = preview;
  return { ...report, warnings: rules.findings.warnings };
}

/** One row of a price list can change a product with thousands of sizes, so the shop's counts too. */
async function* batches(
  db: Database,
  { products, ids }: ImportPlan,
): AsyncGenerator<FileProduct[]> {
  for (const chunk of chunks(products)) {
    const known = chunk.flatMap((product) => ids.get(product) ?? []);
    const stored = await storedWeights(db, known);
    const weigh = (product: FileProduct): number =>
      Math.max(
        weightOf(product.variants.length, product.description?.length ?? 0),
        stored.get(ids.get(product) ?? 0) ?? 0,
      );
    yield* slicesOf(chunk, weigh, BATCH_WEIGHT);
  }
}
