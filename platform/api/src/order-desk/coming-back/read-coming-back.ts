import { COMING_BACK_PER_PAGE, type ComingBack } from "@poshak/admin-contracts/tracking";
import { parcelsToCount } from "../../couriers/tracking/to-count";
import { readPage } from "../../kernel/read-page";
import type { Database } from "../../kernel/tables";
import { presentOrders } from "../present-orders";

/** Each comes with its order as it stands, so that a colleague's count of it is seen as a clash. */
export async function readComingBack(db: Database, page = 1): Promise<ComingBack> {
  const { items, total } = await readPage(parcelsToCount(db), page, COMING_BACK_PER_PAGE);
  if (items.length === 0) return { items: [], total };
  const ids = items.map(({ orderId }) => orderId);
  const rows = await db.selectFrom("orders").selectAll().where("id", "in", ids).execute();
  const orders = await presentOrders(db, rows);
  return {
    items: items.flatMap((item) => {
      const order = orders.find(({ id }) => id === item.orderId);
      return order ? { ...item, isBack: item.isBack === 1, order } : [];
    }),
    total,
  };
}

export function countComingBack(db: Database): Promise<{ total: number }> {
  return db
    .selectFrom(parcelsToCount(db).clearOrderBy().as("waiting"))
    .select(db.fn.countAll<number>().as("total"))
    .executeTakeFirstOrThrow();
}
