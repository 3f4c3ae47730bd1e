import type { Uncounted } from "@poshak/admin-contracts/reports";
import { sql } from "kysely";
import { parcelsToCount } from "../couriers/tracking/to-count";
import type { Database } from "../kernel/tables";
import { rowsOf } from "./breakdown/slice-orders";
import { type Period, spanOf } from "./period";

/** The period's parcels on Coming back. The ledger has them as sold until staff count their goods. */
export async function comingBack(db: Database, period: Period): Promise<Uncounted> {
  const { start, end } = spanOf(period);
  const waiting = parcelsToCount(db)
    .clearSelect()
    .clearOrderBy()
    .select(["parcels.id", "parcels.orderId", "parcels.exchange"])
    .distinct();
  // Few parcels wait, so they are read first, and not looked for in each slice of orders.
  const [sums] = await rowsOf<Uncounted>(
    db,
    sql`select count(distinct waiting.id) as parcels,
        coalesce(sum((quantity - returned) * unit_price - line.discount), 0) as worth
      from ${waiting} as waiting cross join orders cross join order_lines as line
      where orders.id = waiting.order_id + 0 and orders.is_test = 0
        and orders.placed_at >= ${start} and orders.placed_at < ${end}
        and line.order_id = orders.id and line.exchange = waiting.exchange`,
  );
  return sums ?? { parcels: 0, worth: 0 };
}
