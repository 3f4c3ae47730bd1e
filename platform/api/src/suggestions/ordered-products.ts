import type { Database } from "../kernel/tables";
import { readTrackingId } from "../orders/order-ids";

/** The ids of an order's products, in the order of its lines. None for an unknown order. */
export async function orderedProducts(db: Database, typedId: string): Promise<number[]> {
  const lines = await db
    .selectFrom("orders")
    .innerJoin("orderLines", "orderLines.orderId", "orders.id")
    .select("orderLines.productId")
    .where("trackingId", "=", readTrackingId(typedId))
    .orderBy("orderLines.id")
    .execute();
  return [...new Set(lines.map(({ productId }) => productId))];
}
