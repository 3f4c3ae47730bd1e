import type { Tally } from "@poshak/admin-contracts/reports";
import { sql } from "kysely";
import { paymentsWithoutFee as allWithoutFee } from "../../orders/gateway-fees";
import { type Part, rowsOf, type Slice } from "../breakdown/slice-orders";
import { isCounted } from "../is-counted";

export function paymentsWithoutFee(slice: Slice): Promise<(Part<Tally> & { orderId: number })[]> {
  const { db, has, near, key, joins } = slice;
  const payments = allWithoutFee(db)
    .select("orderEntries.orderId")
    .where(near(sql`order_entries.order_id`).$castTo<boolean>());
  // Without the sum, SQLite applies the bounds to the orders and reads every payment.
  return rowsOf(
    db,
    sql`select ${key} as key, count(*) as "paymentsWithoutFee", min(orders.id) as "orderId"
      from ${payments} as payment cross join orders ${joins}
      where orders.id = payment.order_id + 0 and ${has} group by 1`,
  );
}

/** Orders that came from a campaign other than these. */
export function ordersWithoutAdvertCost(
  { db, has, near, key, joins }: Slice,
  costed: string[],
): Promise<(Part<Tally> & { campaign: string })[]> {
  return rowsOf(
    db,
    sql`select ${key} as key, advert.campaign, count(*) as "ordersWithoutAdvertCost"
      from order_landings as advert cross join orders ${joins}
      where ${near(sql`advert.order_id`)} and advert.campaign not in (${sql.join(["", ...costed])})
        and orders.id = advert.order_id and ${has} and ${isCounted}
      group by 1, 2`,
  );
}
