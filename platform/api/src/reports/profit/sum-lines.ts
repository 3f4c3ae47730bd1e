import { dividesOrders, type Tally } from "@poshak/admin-contracts/reports";
import { sql } from "kysely";
import { lineKey, type Part, rowsOf, type Slice } from "../breakdown/slice-orders";
import { isCounted } from "../is-counted";
import { vatIn } from "./vat-in";

/** Pieces that came back damaged stay a cost. */
const GONE = sql`(quantity - returned + written_off)`;

const SHARES = sql`, sum(line.discount) as discounts,
  sum(${vatIn(sql`(quantity - returned) * unit_price - line.discount`)}) as vat`;

/** The pieces, with their worth and cost. By product or size, also their discount and VAT. */
export function sumLines({ db, by, has, key, joins }: Slice): Promise<Part<Tally>[]> {
  const [ownKey, shares] = dividesOrders(by) ? [lineKey(by), SHARES] : [key, sql``];
  return rowsOf(
    db,
    sql`select ${ownKey} as key, sum(quantity - returned) as pieces,
        sum(case line.exchange when 0 then quantity * unit_price end) as goods,
        sum(case when line.exchange > 0 then quantity * unit_price end) as replacements,
        sum(returned * unit_price) as returns,
        sum(${GONE} * unit_cost) as "goodsCost",
        sum(case when unit_cost is null then ${GONE} end) as "piecesWithoutCost" ${shares}
      from orders ${joins} cross join order_lines as line
      where ${has} and ${isCounted} and line.order_id = orders.id group by 1`,
  );
}
