import type { Database } from "../kernel/tables";
import { isCommitted } from "../orders/is-committed";

/** The work is the same however many orders the shop has, and old habits fade. */
const LATEST_LINES = 500;
/** What only one shopper bought together would give their order away. */
const MIN_SHOPPERS = 2;
const MAX_COMPANIONS = 50;

export interface Companion {
  productId: number;
  /** How many phone numbers bought and kept both products in one order. */
  shoppers: number;
}

/** What shoppers bought in the same order as this product, the commonest first. */
export function boughtWith(db: Database, productId: number): Promise<Companion[]> {
  const latest = db
    .selectFrom("orderLines")
    .select(["orderId", "quantity", "returned"])
    .where("productId", "=", productId)
    .orderBy("orderId", "desc")
    .limit(LATEST_LINES);
  const shoppers = db.fn.count<number>("orders.phone").distinct();
  return (
    db
      .selectFrom(latest.as("own"))
      // SQLite keeps the order of cross joins, and so cannot start from all the orders.
      .crossJoin("orders")
      .crossJoin("orderLines as other")
      .whereRef("orders.id", "=", "own.orderId")
      .whereRef("other.orderId", "=", "own.orderId")
      .where("orders.isTest", "=", 0)
      .where("orders.status", "not in", ["Cancelled", "Returned"])
      .where(isCommitted)
      .whereRef("own.returned", "<", "own.quantity")
      .whereRef("other.returned", "<", "other.quantity")
      .where("other.productId", "!=", productId)
      .select(["other.productId", shoppers.as("shoppers")])
      .groupBy("other.productId")
      .having(shoppers, ">=", MIN_SHOPPERS)
      .orderBy("shoppers", "desc")
      .orderBy("other.productId", "desc")
      .limit(MAX_COMPANIONS)
      .execute()
  );
}
