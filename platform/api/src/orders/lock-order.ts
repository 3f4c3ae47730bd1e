import { isPostgres } from "@poshak/storage/database";
import type { Database } from "../kernel/tables";
import type { Order } from "./tables";

/**
 * Reads an order and holds it until the transaction ends. Every change starts here: locks are
 * always taken in the order phone, order, sizes, coupon.
 */
export function lockOrder(
  trx: Database,
  which: { id: number } | { publicId: string },
): Promise<Order | undefined> {
  return trx
    .selectFrom("orders")
    .selectAll()
    .where((eb) => eb.and(which))
    .$if(isPostgres(trx), (query) => query.forNoKeyUpdate())
    .executeTakeFirst();
}
