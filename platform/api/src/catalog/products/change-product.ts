import type { ProductChange, ProductStatus } from "@poshak/admin-contracts/products";
import type { ShopData } from "../../kernel/context";
import { notFound, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { hasCosts } from "./costs";
import { mergeProduct } from "./merge-product";
import { planColours } from "./plan-product";
import { changeCatalog, markProductsChanged } from "./product-changes";
import { shownProducts } from "./product-rows";
import { readProduct, requireProduct } from "./read-product";
import { saveProduct } from "./save-product";

/**
 * Never touches the stock of a size that comes with its id: a form opened before a sale would bring
 * it back. A size without one was added in the form, so its figure is a fresh count.
 */
export function changeProduct(
  { db, now }: ShopData,
  { id, revision, base, ...sent }: ProductChange & { id: number },
  actor: string,
): Promise<void> {
  return changeCatalog(db, async (trx) => {
    const stored = await requireProduct(trx, id);
    if (!base && revision !== undefined && revision !== stored.revision) {
      throw new Refusal("changed-meanwhile", "This product has been changed since you opened it.");
    }
    // To a caller who has not read the costs, they are no change, and no refusal names them.
    const draft = base
      ? mergeProduct(base, sent, await readProduct(trx, id, { withCosts: hasCosts(base) }))
      : sent;
    const colours = planColours(draft, stored).map((colour) => ({
      ...colour.draft,
      sizes: colour.sizes.map((size) =>
        size.stored?.archived === 0 && size.stored.id === size.draft.id
          ? { ...size.draft, stock: undefined }
          : size.draft,
      ),
    }));
    await saveProduct({ db: trx, now }, { ...draft, id, colours }, { reason: "adjustment", actor });
  });
}

export function setStatus(db: Database, ids: number[], status: ProductStatus): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await markProductsChanged(trx, ids);
    await requireProducts(trx, ids);
    await trx.updateTable("products").set({ status }).where("id", "in", ids).execute();
  });
}

export async function requireProducts(db: Database, ids: number[]): Promise<void> {
  if (ids.length === 0) return;
  const known = shownProducts(db).select("products.id").where("products.id", "in", ids);
  if ((await known.execute()).length < new Set(ids).size) throw notFound("A product");
}
