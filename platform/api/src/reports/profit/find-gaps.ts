import { sql } from "kysely";
import { isCounted } from "../is-counted";
import { type Part, rowsOf, type Slice } from "./slice-orders";

const STANDS = (entry: string): unknown => sql`${sql.ref(`${entry}.reverses`)} is null
  and not exists (select 1 from order_entries where reverses = ${sql.ref(`${entry}.id`)})`;

/** Online payments for which the ledger has no gateway's fee. */
export function paymentsWithoutFee({ db, has, near, key, joins }: Slice): Promise<Part[]> {
  return rowsOf(
    db,
    sql`select ${key} as key, count(*) as payments_without_fee
      from order_entries as payment cross join orders ${joins}
      where payment.kind = 'online' and ${near(sql`payment.order_id`)}
        and orders.id = payment.order_id and ${has}
        and (orders.gateway_fees = 0 or not exists (
          select 1 from order_entries as fee
          where fee.reference = payment.reference and fee.order_id + 0 = payment.order_id
            and fee.kind = 'gateway-fee' and ${STANDS("fee")}))
        and ${STANDS("payment")}
      group by 1`,
  );
}

/** Orders that came from a campaign other than these. */
export function ordersWithoutAdvertCost(
  { db, has, near, key, joins }: Slice,
  costed: string[],
): Promise<(Part & { campaign: string })[]> {
  return rowsOf(
    db,
    sql`select ${key} as key, advert.campaign, count(*) as orders_without_advert_cost
      from order_landings as advert cross join orders ${joins}
      where ${near(sql`advert.order_id`)} and advert.campaign not in (${sql.join(["", ...costed])})
        and orders.id = advert.order_id and ${has} and ${isCounted}
      group by 1, 2`,
  );
}
