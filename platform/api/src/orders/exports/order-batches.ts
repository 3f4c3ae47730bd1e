import { setImmediate } from "node:timers/promises";
import type { OrderFilter } from "poshak/shared/contracts/admin-orders";
import type { Database } from "../../core/tables";
import { filterOrders } from "../back-office/filter-orders";
import type { Order } from "../tables";

const BATCH_SIZE = 500;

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
