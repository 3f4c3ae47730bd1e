import { type SqlBool, sql } from "kysely";
import { type Dashboard, LOW_STOCK } from "poshak/shared/contracts/dashboard";
import { DHAKA_OFFSET_MS } from "poshak/shared/contracts/dhaka-time";
import type { OrderStatus } from "poshak/shared/contracts/order-states";
import type { Database } from "../core/tables";
import { filterOrders } from "../orders/back-office/filter-orders";

const DAY_MS = 24 * 60 * 60 * 1000;
const MAX_LOW_SIZES = 20;

/** Leaves out online orders for which no money has come. */
const isCommitted = sql<SqlBool>`(payment_method = 'cod' or paid > 0)`;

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
    .where("status", "not in", ["Cancelled", "Returned"])
    .where(isCommitted)
    .groupBy("day")
    .execute();
  return Array.from({ length: days }, (_, index) => {
    const day = firstDay + index;
    const { orders = 0, amount = 0 } = rows.find((row) => row.day === day) ?? {};
    return { day: new Date(day * DAY_MS).toISOString().slice(0, 10), orders, amount };
  });
}

export async function cashToCollect(db: Database): Promise<Dashboard["cashToCollect"]> {
  const rows = await filterOrders(db, {})
    .select(["status", sql<number>`sum((total - paid) / 100 * 100)`.as("amount")])
    .where("status", "in", ["Pending", "Processing", "Shipped", "Delivered", "Returned"])
    .whereRef("total", ">", "paid")
    .where(isCommitted)
    .groupBy("status")
    .execute();
  const sumOf = (...statuses: OrderStatus[]): number =>
    rows.reduce((sum, row) => sum + (statuses.includes(row.status) ? row.amount : 0), 0);
  return {
    notShipped: sumOf("Pending", "Processing"),
    onTheWay: sumOf("Shipped"),
    delivered: sumOf("Delivered", "Returned"),
  };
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
