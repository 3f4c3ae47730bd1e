import type { Breakdown } from "@poshak/admin-contracts/reports";
import { type RawBuilder, sql } from "kysely";
import type { Database } from "../../kernel/tables";
import type { Span } from "../period";

export type Sql = RawBuilder<unknown>;

/** What a row of a breakdown is known by, as it is stored. Null is for what belongs to no row. */
export type Key = string | number | null;
export type Part<Tally> = Partial<Tally> & { key: Key };

/** Some of a period's orders. Queries use cross joins, whose order SQLite keeps. */
export interface Slice {
  db: Database;
  by: Breakdown;
  /** Whether `orders` is in the slice. */
  has: Sql;
  /** Bounds an order id, so that a small table can be read by its own index. */
  near(orderId: Sql): Sql;
  /** The key of `orders`, and the joins that it needs. */
  key: Sql;
  joins: Sql;
}

const FIRST_PARCEL = sql`left join parcels as first
  on first.order_id = orders.id and first.exchange = 0`;
const LANDING = sql`left join order_landings as landing on landing.order_id = orders.id`;
const NONE = { key: sql`cast(null as text)`, joins: sql`` };

const ORDER_KEYS: Record<Breakdown, Pick<Slice, "key" | "joins">> = {
  product: NONE,
  size: NONE,
  district: { key: sql`orders.city_id`, joins: sql`` },
  courier: { key: sql`first.courier`, joins: FIRST_PARCEL },
  campaign: { key: sql`landing.campaign`, joins: LANDING },
};

/** Undefined if no order was placed in the span. */
export async function sliceOrders(
  db: Database,
  by: Breakdown,
  { start, end }: Span,
): Promise<Slice | undefined> {
  const placed = sql`orders.placed_at >= ${start} and orders.placed_at < ${end}`;
  // The sum keeps the databases from walking the ids in place of the times. Test orders' are negative.
  const [ids] = await rowsOf<{ low: number | null; high: number }>(
    db,
    sql`select min(id + 0) as low, max(id + 0) as high from orders where ${placed} and id + 0 > 0`,
  );
  if (!ids?.low) return undefined;
  return {
    db,
    by,
    has: sql`${placed} and orders.is_test = 0`,
    near: (orderId) => sql`${orderId} between ${ids.low} and ${ids.high}`,
    ...ORDER_KEYS[by],
  };
}

export function lineKey(by: Breakdown): Sql {
  return by === "product" ? sql`line.product_id` : sql`line.size`;
}

/** Columns keep the names that the query gives them, since renaming many rows' takes long. */
export async function rowsOf<Row>(db: Database, query: Sql): Promise<Row[]> {
  return (await query.execute(db.withoutPlugins())).rows as Row[];
}
