import { setImmediate } from "node:timers/promises";
import type { OrderFilter } from "@poshak/admin-contracts/orders";
import type { Database } from "../../kernel/tables";
import { filterOrders } from "../../orders/filter-orders";
import type { Order } from "../../orders/tables";

const BATCH_SIZE = 100;

/** The matching orders, oldest first, without ever holding them all. */
export async function* orderBatches(db: Database, filter: OrderFilter): AsyncGenerator<Order[]> {
  let after: number | undefined = 0;
  while (after !== undefined) {
    const orders: Order[] = await filterOrders(db, filter)
      .selectAll()
      .where("id", ">", after)
      .orderBy("id")
      .limit(BATCH_SIZE)
      .execute();
    yield orders;
    after = orders[BATCH_SIZE - 1]?.id;
    // SQLite answers without waiting, so shoppers would otherwise get no turn.
    await setImmediate();
  }
}
