import { type OrderFilter, type OrderQueue, QUEUES } from "@poshak/admin-contracts/orders";
import type { Database } from "../kernel/tables";
import { filterOrders } from "./filter-orders";

export async function countQueues(
  db: Database,
  filter: OrderFilter,
): Promise<OrderQueue["counts"]> {
  // Numbered, because the database plugin would rewrite the queues' names as column names.
  const row: Record<string, number | null> = await db
    .selectNoFrom(
      QUEUES.map((queue, index) =>
        filterOrders(db, { ...filter, queue })
          .select(db.fn.countAll<number>().as("count"))
          .as(`q${index}`),
      ),
    )
    .executeTakeFirstOrThrow();
  const counts = QUEUES.map((queue, index) => [queue, row[`q${index}`]]);
  return Object.fromEntries(counts);
}
