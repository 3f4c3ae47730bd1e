import { sql } from "kysely";
import type { ReviewDraft } from "poshak/shared/contracts/reviews";
import type { ShopData } from "../core/context";
import { notFound } from "../core/refusal";
import type { Database } from "../core/tables";
import { markProductsChanged } from "../products/product-changes";

/** Adds the order's review of a product, or replaces it. A hidden one stays hidden. */
export function saveReview(
  { db, now }: Pick<ShopData, "db" | "now">,
  purchase: { orderId: number; productId: number },
  draft: ReviewDraft,
): Promise<void> {
  const written = { ...draft, writtenAt: now() };
  return changeReviews(db, purchase.productId, (trx) =>
    trx
      .insertInto("reviews")
      .values({ ...purchase, ...written })
      .onConflict((conflict) => conflict.columns(["orderId", "productId"]).doUpdateSet(written))
      .execute(),
  );
}

/** Null shows the review again. */
export async function hideReview(db: Database, id: number, hiddenBy: string | null): Promise<void> {
  const { productId } = await db
    .selectFrom("reviews")
    .select("productId")
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => notFound("This review"));
  await changeReviews(db, productId, (trx) =>
    trx.updateTable("reviews").set({ hiddenBy }).where("id", "=", id).execute(),
  );
}

/**
 * Counts the rating afresh under the catalogue's lock, so that it cannot drift from the reviews.
 * A demo product's sample rating therefore gives way to its first real one.
 */
function changeReviews(
  db: Database,
  productId: number,
  change: (trx: Database) => Promise<unknown>,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    await markProductsChanged(trx, [productId]);
    await change(trx);
    const shown = trx
      .selectFrom("reviews")
      .where("productId", "=", productId)
      .where("hiddenBy", "is", null);
    await trx
      .updateTable("products")
      .set({
        ratingSum: shown.select(sql<number>`coalesce(sum(rating), 0)`.as("sum")),
        ratingCount: shown.select(sql<number>`count(*)`.as("count")),
      })
      .where("id", "=", productId)
      .execute();
  });
}
