import { productPath } from "poshak/shared/contracts/product-path";
import type { Purchase } from "poshak/shared/contracts/reviews";
import type { Database } from "../kernel/tables";

/**
 * The order's products that are still on sale, once each. Returned ones count: leaving them out
 * would silence the buyers who were least pleased.
 */
export async function readPurchases(db: Database, orderId: number): Promise<Purchase[]> {
  const lines = await db
    .selectFrom("orderLines")
    .innerJoin("products", "products.id", "orderLines.productId")
    .select(["productId", "picture", "products.name", "products.nameBn", "products.sku"])
    .where("orderId", "=", orderId)
    .where("products.status", "=", "active")
    .orderBy("orderLines.id")
    .execute();
  const reviews = await db
    .selectFrom("reviews")
    .selectAll()
    .where("orderId", "=", orderId)
    .execute();

  const products = new Map(lines.map((line) => [line.productId, line]));
  return [...products.values()].map(({ sku, ...product }) => {
    const review = reviews.find(({ productId }) => productId === product.productId);
    return {
      ...product,
      path: productPath(product.name, sku),
      review: review ? { ...review, hidden: review.hiddenBy !== null } : null,
    };
  });
}
