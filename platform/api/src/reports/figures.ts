import { type Dashboard, LOW_STOCK } from "@poshak/admin-contracts/dashboard";
import type { ParcelState } from "@poshak/admin-contracts/order-terms";
import { type Expression, sql } from "kysely";
import { DHAKA_OFFSET_MS } from "poshak/internal/contracts/dhaka-time";
import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../kernel/tables";
import { filterOrders } from "../orders/filter-orders";
import { isCommitted } from "../orders/is-committed";
import { isCounted } from "./is-counted";

const DAY_MS = 24 * 60 * 60 * 1000;
const MAX_LOW_SIZES = 20;

/** Orders count on the day they were placed, at their total after any returns. */
export async function salesByDay(
  db: Database,
  now: number,
  days: number,
): Promise<Dashboard["sales"]> {
  const firstDay = Math.floor((now + DHAKA_OFFSET_MS) / DAY_MS) - days + 1;
  const rows = await filterOrders(db, {})
    .select(({ fn }) => [
      sql<number>`(placed_at + ${sql.lit(DHAKA_OFFSET_MS)}) / ${sql.lit(DAY_MS)}`.as("day"),
      fn.countAll<number>().as("orders"),
      fn.sum<number>("total").as("amount"),
    ])
    .where("placedAt", ">=", firstDay * DAY_MS - DHAKA_OFFSET_MS)
    .where("status", "!=", "Returned")
    .where(isCounted)
    .groupBy("day")
    .execute();
  return Array.from({ length: days }, (_, index) => {
    const day = firstDay + index;
    const { orders = 0, amount = 0 } = rows.find((row) => row.day === day) ?? {};
    return { day: new Date(day * DAY_MS).toISOString().slice(0, 10), orders, amount };
  });
}

/** What parcels have yet to collect, and the rest of what the shop has yet to receive. */
export async function cashToCollect(db: Database): Promise<Dashboard["cashToCollect"]> {
  const unsettled = filterOrders(db, {})
    .where("status", "in", ["Pending", "Processing", "Shipped", "Delivered", "Returned"])
    .where((eb) => eb.or([isCommitted, eb("status", "!=", "Pending")]));
  const inParcels = (...states: ParcelState[]): Expression<Poisha | null> =>
    unsettled
      .innerJoin("parcels", "parcels.orderId", "orders.id")
      .where("state", "in", states)
      .select(sql<Poisha | null>`sum(to_collect)`.as("amount"))
      .$asScalar();
  const due = sql`(total - paid - with_courier) / 100 * 100`;
  const all = sql<Poisha | null>`sum(with_courier + case when ${due} > 0 then ${due} else 0 end)`;
  const sums = await unsettled
    .select(({ fn, lit }) => [
      fn.coalesce(all, lit(0)).as("all"),
      fn.coalesce(inParcels("Pending", "Processing"), lit(0)).as("notShipped"),
      fn.coalesce(inParcels("Shipped"), lit(0)).as("onTheWay"),
    ])
    .executeTakeFirstOrThrow();
  const { notShipped, onTheWay } = sums;
  return { notShipped, onTheWay, delivered: sums.all - notShipped - onTheWay };
}

export async function lowStock(db: Database): Promise<Dashboard["lowStock"]> {
  const low = db
    .selectFrom("sizes")
    .innerJoin("colours", "colours.id", "sizes.colourId")
    .innerJoin("products", "products.id", "sizes.productId")
    .where("sizes.stock", "<=", LOW_STOCK)
    .where("sizes.archived", "=", 0)
    .where("colours.archived", "=", 0)
    .where("products.status", "=", "active");
  const { total } = await low
    .select(db.fn.countAll<number>().as("total"))
    .executeTakeFirstOrThrow();
  const sizes = await low
    .select(["sizes.id as sizeId", "sizes.productId", "sizes.name as size", "sizes.stock"])
    .select(["products.name", "colours.name as colour"])
    // Sizes that are about to run out come before the many that did so long ago.
    .orderBy(sql`sizes.stock = 0`)
    .orderBy("sizes.stock")
    .orderBy("sizes.id")
    .limit(MAX_LOW_SIZES)
    .execute();
  return { total, sizes };
}
