import { type RawBuilder, sql } from "kysely";
import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../../kernel/tables";
import type { Entry, Order } from "../../orders/tables";
import { isCounted } from "../is-counted";
import type { Span } from "../period";
import type { TimeColumn } from "../time-slices";

type Text = string | null;

/** An entry with what an accountant needs of its order, and nothing of the customer. */
export type BookedEntry = Entry &
  Pick<Order, "placedAt" | "status" | "vatRate"> & {
    isCounted: number;
    district: Text;
    courier: Text;
    campaign: Text;
    /** These are null unless the entry has pieces whose line is still on the order. */
    product: Text;
    size: Text;
    sku: Text;
    lineCost: Poisha | null;
    /** For a cancellation, the cost of the order's pieces, if all of it is known. */
    orderCost: Poisha | null;
  };

const ORDER_COST: RawBuilder<Poisha | null> = sql`case when kind = 'cancelled' then (
  select case when count(*) = count(unit_cost) then sum(quantity * unit_cost) end
  from order_lines where order_id = orders.id) end`;

/** The real orders' entries whose time, or whose order's, is in the span. */
export function readEntries(db: Database, time: TimeColumn, span: Span): Promise<BookedEntry[]> {
  return db
    .selectFrom("orderEntries")
    .innerJoin("orders", "orders.id", "orderEntries.orderId")
    .leftJoin("cities", "cities.id", "orders.cityId")
    .leftJoin("orderLandings", "orderLandings.orderId", "orders.id")
    .leftJoin("orderLines as line", (join) =>
      join
        .onRef("line.orderId", "=", "orders.id")
        // The sum makes the line be found by its order, and not among all of its size.
        .on(sql`line.size_id + 0`, "=", sql.ref("orderEntries.sizeId"))
        .onRef("line.exchange", "=", "orderEntries.exchange"),
    )
    .leftJoin("parcels", (join) =>
      join
        .onRef("parcels.orderId", "=", "orders.id")
        .on("parcels.exchange", "=", sql<number>`coalesce(order_entries.exchange, 0)`),
    )
    .selectAll("orderEntries")
    .select(["placedAt", "orders.status", "vatRate", "parcels.courier", "campaign"])
    .select(["cities.name as district", "line.name as product", "line.size", "line.sku"])
    .select([
      "line.unitCost as lineCost",
      ORDER_COST.as("orderCost"),
      sql<number>`case when ${isCounted} then 1 else 0 end`.as("isCounted"),
    ])
    .where(time, ">=", span.start)
    .where(time, "<", span.end)
    .where("isTest", "=", 0)
    .orderBy(time)
    .orderBy("orderEntries.id")
    .execute();
}
