import { markProductsChanged } from "../catalog/products/product-changes";
import type { CustomerErased } from "../kernel/erasure";
import { chunks } from "../kernel/in-chunks";
import type { Database } from "../kernel/tables";

/** A customer's stars stay in each product's rating. Their name, words and links go. */
export async function eraseReviews(trx: Database, { orderIds }: CustomerErased): Promise<void> {
  for (const ids of chunks(orderIds)) {
    await trx.deleteFrom("reviewLinks").where("orderId", "in", ids).execute();
    const reviews = trx.selectFrom("reviews").select("productId").distinct();
    const products = await reviews.where("orderId", "in", ids).execute();
    if (products.length === 0) continue;
    await markProductsChanged(
      trx,
      products.map(({ productId }) => productId),
    );
    await trx
      .updateTable("reviews")
      .set({ name: "", text: "" })
      .where("orderId", "in", ids)
      .execute();
  }
}
