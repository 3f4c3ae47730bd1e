import { sql } from "kysely";
import type { ReviewDraft } from "poshak/shared/contracts/reviews";
import { markProductsChanged } from "../catalog/products/product-changes";
import type { ShopData } from "../kernel/context";
import { acceptOnce } from "../kernel/once";
import { notFound } from "../kernel/refusal";
import type { Database } from "../kernel/tables";

/** Adds the order's review of a product, or replaces it. A hidden one stays hidden. */
export function saveReview(
  { db, now }: Pick<ShopData, "db" | "now">,
  purchase: { orderId: number; productId: number },
  draft: ReviewDraft,
  key: string | undefined,
): Promise<void> {
  const written = { ...draft, writtenAt: now() };
  return acceptOnce(db, { scope: "review", key, essence: [purchase, draft] }, (trx) =>
    changeReviews(trx, purchase.productId, () =>
      trx
        .insertInto("reviews")
        .values({ ...purchase, ...written })
        .onConflict((conflict) => conflict.columns(["orderId", "productId"]).doUpdateSet(written))
        .execute(),
    ),
  );
}

/** Null shows the review again. */
export async function hideReview(db: Database, id: number, hiddenBy: string | null): Promise<void> {
  const { productId } = await db
    .selectFrom("reviews")
    .select("productId")
    .where("id", "=", id)
    .executeTakeFirstOrThrow(() => notFound("This review"));
  await db
    .transaction()
    .execute((trx) =>
      changeReviews(trx, productId, () =>
        trx.updateTable("reviews").set({ hiddenBy }).where("id", "=", id).execute(),
      ),
    );
}

/**
 * Counts the rating afresh under the catalogue's lock, so that it cannot drift from the reviews.
 * A demo product's sample rating therefore gives way to its first real one.
 */
async function changeReviews(
  trx: Database,
  productId: number,
  change: () => Promise<unknown>,
): Promise<void> {
  await markProductsChanged(trx, [productId]);
  await change();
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
}
