import {
  type OrderDetail,
  type OrderFilter,
  type OrderQueue,
  QUEUE_PAGE_SIZE,
  QUEUES,
} from "poshak/shared/contracts/admin-orders";
import { ORDER_STATUSES } from "poshak/shared/contracts/order-states";
import { notFound } from "../../core/refusal";
import type { Database } from "../../core/tables";
import { filterOrders } from "./filter-orders";
import { presentOrders } from "./present-orders";

export async function readQueue(
  db: Database,
  { page = 1, ...filter }: OrderFilter & { page?: number },
): Promise<OrderQueue> {
  const orders = await filterOrders(db, filter)
    .selectAll()
    .orderBy("id", "desc")
    .limit(QUEUE_PAGE_SIZE)
    .offset((page - 1) * QUEUE_PAGE_SIZE)
    .execute();
  const counts = await countQueues(db, filter);
  const queues = filter.queue ? [filter.queue] : ORDER_STATUSES;
  const total = queues.reduce((sum, queue) => sum + counts[queue], 0);
  return { orders: await presentOrders(db, orders), total, counts };
}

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

export async function readOrder(db: Database, id: number): Promise<OrderDetail> {
  const rows = await filterOrders(db, {}).selectAll().where("id", "=", id).execute();
  const [order] = await presentOrders(db, rows);
  if (!order) throw notFound("This order");
  const payments = db.selectFrom("orderPayments").selectAll().where("orderId", "=", id);
  const history = db.selectFrom("orderEvents").selectAll().where("orderId", "=", id);
  return {
    ...order,
    payments: await payments.orderBy("id").execute(),
    history: await history.orderBy("id", "desc").execute(),
  };
}
