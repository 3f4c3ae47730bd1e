import type { ProductDraft } from "@poshak/admin-contracts/product-draft";
import type { SizeChart } from "@poshak/admin-contracts/size-chart";
import type { ShopData } from "../../kernel/context";
import { notFound } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { lockStock } from "../stock/lock-stock";
import { moveStock, type StockCause } from "../stock/move-stock";
import { settleRemovedSizes } from "../stock/removed-sizes";
import { assignSkus, keepFormerSkus } from "./assign-skus";
import { cleanDescription } from "./clean-description";
import { ensureCategories } from "./ensure-categories";
import { productFields } from "./plan-product";
import { changeCatalog } from "./product-changes";
import { loadStoredProducts, type StoredProduct, storedSizes } from "./stored-products";
import { writeCategoryCharts } from "./write-category-charts";
import { withIds, writeRows } from "./write-rows";
import { writeSections } from "./write-sections";
import { type WrittenProduct, writeVariants } from "./write-variants";

/** A draft that has passed `productDraftSchema`, with what only the server may set. */
export interface ProductToSave extends ProductDraft {
  importKey?: string | undefined;
  /** What an imported file gives as the chart of its category. */
  categoryChart?: SizeChart | undefined;
  /** Marks a new product as demo data. */
  demo?: { ratingSum: number; ratingCount: number };
}

/** What the stock ledger records for the counts that change. */
export type SaveCause = Pick<StockCause, "reason" | "actor">;

export interface SavedProduct {
  id: number;
  sku: string;
}

export async function saveProduct(
  shop: Pick<ShopData, "db" | "now">,
  product: ProductToSave,
  cause: SaveCause,
): Promise<SavedProduct> {
  const [saved] = await saveProducts(shop, [product], cause);
  return saved as SavedProduct;
}

/**
 * The one way that products are written: all or nothing, in `shop.db` if that is a transaction.
 * Orders wait meanwhile, so a running shop is given about a hundred products at a time.
 */
export function saveProducts(
  { db, now }: Pick<ShopData, "db" | "now">,
  products: ProductToSave[],
  cause: SaveCause,
): Promise<SavedProduct[]> {
  const drafts = products.map((product) => ({
    ...product,
    description: product.description && cleanDescription(product.description),
  }));
  return changeCatalog(db, async (trx, revision) => {
    const written = await writeProducts(trx, drafts, { revision, now: now(), cause });
    await writeSections(trx, written);
    const counts = await writeVariants(trx, written, now());
    await settleRemovedSizes(trx, storedSizes(written.map(({ stored }) => stored)), {
      ...cause,
      at: now(),
    });
    await setStock(trx, counts, { ...cause, at: now() });
    return written.map(({ id, sku }) => ({ id, sku }));
  });
}

async function writeProducts(
  trx: Database,
  drafts: ProductToSave[],
  { revision, now, cause }: { revision: number; now: number; cause: SaveCause },
): Promise<(WrittenProduct & SavedProduct)[]> {
  const before = await lockStored(trx, drafts);
  const categoryIds = await ensureCategories(trx, drafts);
  const skus = await assignSkus(
    trx,
    drafts.map((draft, index) => ({
      productId: draft.id,
      sku: draft.sku || before[index]?.sku,
      seed: draft.importKey ?? `${revision} ${index} ${draft.name}`,
    })),
  );
  const rows = drafts.map((draft, index) => {
    const stored = before[index];
    const sku = String(skus[index]);
    const values = {
      ...productFields({ draft, stored }),
      sku,
      importKey: draft.importKey ?? stored?.importKey ?? null,
      categoryId: Number(categoryIds[index]),
      ...firstValues(draft, stored, now),
      revision,
    };
    return { draft, stored, sku, values };
  });
  if (cause.reason === "import") await writeCategoryCharts(trx, rows);
  const written = withIds(rows, await writeRows(trx, "products", rows));
  await keepFormerSkus(
    trx,
    written.flatMap(({ id, sku, stored }) =>
      stored && stored.sku !== sku ? [{ sku: stored.sku, productId: id }] : [],
    ),
  );
  return written;
}

/** What is set when a product is created, and never by saving it again. */
function firstValues(
  { demo }: ProductToSave,
  stored: StoredProduct | undefined,
  now: number,
): Pick<StoredProduct, "createdAt" | "isDemo" | "ratingSum" | "ratingCount"> {
  const fresh = { createdAt: now, isDemo: demo ? 1 : 0, ratingSum: 0, ratingCount: 0, ...demo };
  const { createdAt, isDemo, ratingSum, ratingCount } = stored ?? fresh;
  return { createdAt, isDemo, ratingSum, ratingCount };
}

/** Sizes are locked in the order that an order locks them, so the two cannot deadlock. */
async function lockStored(
  trx: Database,
  drafts: ProductDraft[],
): Promise<(StoredProduct | undefined)[]> {
  const ids = drafts.flatMap((draft) => draft.id ?? []);
  const stored = await loadStoredProducts(trx, ids);
  if (ids.some((id) => !stored.has(id))) throw notFound("This product");
  await lockStock(
    trx,
    storedSizes([...stored.values()]).map((size) => size.id),
  );
  return drafts.map((draft) => stored.get(draft.id ?? 0));
}

async function setStock(
  trx: Database,
  counts: { sizeId: number; stock: number }[],
  cause: StockCause,
): Promise<void> {
  const current = await lockStock(
    trx,
    counts.map((count) => count.sizeId),
  );
  const moves = counts.map(({ sizeId, stock }) => ({
    sizeId,
    quantity: stock - (current.get(sizeId) ?? 0),
  }));
  await moveStock(trx, moves, cause);
}
