import { PAYMENT_KINDS } from "@poshak/admin-contracts/order-terms";
import {
  type OrderDetail,
  type OrderFilter,
  type OrderQueue,
  QUEUE_PAGE_SIZE,
} from "@poshak/admin-contracts/orders";
import { customerIdOf } from "../customers/read-customer";
import { notFound } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import { countQueues } from "../orders/count-queues";
import { filterOrders } from "../orders/filter-orders";
import { landingOfOrder } from "../orders/landings";
import { readLedger, stands } from "../orders/ledger";
import { readParcels } from "../orders/parcels";
import { presentOrders } from "./present-orders";
import { wholeStep } from "./reverse-entry";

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
  const total = filter.queue ? counts[filter.queue] : await countOrders(db, filter);
  return { orders: await presentOrders(db, orders), total, counts };
}

/** Not a sum of the queues, since an order with a replacement to send is in two. */
async function countOrders(db: Database, filter: OrderFilter): Promise<number> {
  const counted = filterOrders(db, filter).select(db.fn.countAll<number>().as("total"));
  return (await counted.executeTakeFirstOrThrow()).total;
}

export async function readOrder(db: Database, id: number): Promise<OrderDetail> {
  const rows = await filterOrders(db, {}).selectAll().where("id", "=", id).execute();
  const [order] = await presentOrders(db, rows);
  if (!order) throw notFound("This order");
  const ledger = await readLedger(db, id);
  const parcels = await readParcels(db, id);
  const history = db.selectFrom("orderEvents").selectAll().where("orderId", "=", id);
  return {
    ...order,
    ledger: ledger.map((entry) => {
      const isReversible = stands(entry, ledger);
      const step = (isReversible && wholeStep(entry, ledger, parcels)) || [];
      const takesAlong = step.filter((one) => one !== entry).map((one) => one.id);
      return { ...entry, isReversible, takesAlong };
    }),
    payments: ledger.flatMap((entry) => {
      const kind = PAYMENT_KINDS.find((one) => one === entry.kind);
      return kind && stands(entry, ledger) ? { ...entry, kind } : [];
    }),
    customerId: await customerIdOf(db, order.phone),
    landing: (await landingOfOrder(db, { id })) ?? null,
    history: await history.orderBy("id", "desc").execute(),
  };
}
