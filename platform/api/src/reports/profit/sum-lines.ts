import { dividesOrders } from "@poshak/admin-contracts/reports";
import { sql } from "kysely";
import { isCounted } from "../is-counted";
import { type Part, rowsOf, type Slice, vatIn } from "./slice-orders";

/** Pieces that came back damaged stay a cost. */
const GONE = sql`(quantity - returned + written_off)`;

const PIECES = sql`sum(quantity - returned) as pieces,
  sum(case line.exchange when 0 then quantity * unit_price end) as goods,
  sum(case when line.exchange > 0 then quantity * unit_price end) as replacements,
  sum(returned * unit_price) as returns,
  sum(${GONE} * unit_cost) as goods_cost,
  sum(case when unit_cost is null then ${GONE} end) as pieces_without_cost`;

/** A cross join makes SQLite begin with the orders. */
const LINES = sql`orders cross join order_lines as line`;
const OF_SALES = sql`line.order_id = orders.id and ${isCounted}`;

/**
 * The pieces, with their worth and cost. When a breakdown divides orders, each row also gets its
 * lines' shares of the discount and the VAT, and the parcels that held them.
 */
export function sumLines({ db, by, has, key, joins }: Slice): Promise<Part[]> {
  if (!dividesOrders(by)) {
    return rowsOf(
      db,
      sql`select ${key} as key, ${PIECES}
        from orders ${joins} cross join order_lines as line
        where ${has} and ${OF_SALES} group by 1`,
    );
  }
  return rowsOf(
    db,
    sql`select ${by === "product" ? sql`product_id` : sql`size`} as key, ${PIECES},
        sum(line.discount) as discounts,
        sum(${vatIn(sql`(quantity - returned) * unit_price - line.discount`)}) as vat,
        count(distinct case state when 'Delivered' then parcels.id end) as parcels_delivered,
        count(distinct case state when 'Returned' then parcels.id end) as parcels_refused
      from ${LINES} cross join parcels
      where ${has} and ${OF_SALES}
        and parcels.order_id = line.order_id and parcels.exchange = line.exchange
      group by 1`,
  );
}
