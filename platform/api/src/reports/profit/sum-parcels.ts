import { sql } from "kysely";
import { isCounted } from "../is-counted";
import { type Key, type Part, rowsOf, type Slice } from "./slice-orders";

const FEES_OF_PARCEL = sql`(select coalesce(-sum(amount), 0) from order_entries as fee
  where fee.order_id = parcels.order_id and fee.kind in ('courier-fee', 'cash-fee')
    and coalesce(fee.exchange, 0) = parcels.exchange)`;

/** Only an order with a replacement needs its ledger read to know which parcel had the fees. */
const LACKS_FEE = sql`case when orders.courier_fees = 0 then 1
  when not exists (select 1 from parcels as later
    where later.order_id = orders.id and later.exchange > 0) then 0
  when ${FEES_OF_PARCEL} = 0 then 1 else 0 end`;

/** How parcels ended, and how many have no fee yet. Each counts for its own courier. */
export function sumParcels({ db, by, has, key, joins }: Slice): Promise<Part[]> {
  const [ownKey, ownJoins] = by === "courier" ? [sql`parcels.courier`, sql``] : [key, joins];
  return rowsOf(
    db,
    sql`select ${ownKey} as key, sum(${LACKS_FEE}) as parcels_without_fee,
        count(case parcels.state when 'Delivered' then 1 end) as parcels_delivered,
        count(case parcels.state when 'Returned' then 1 end) as parcels_refused
      from orders ${ownJoins} cross join parcels
      where ${has} and ${isCounted}
        and parcels.order_id = orders.id and parcels.state <> 'Cancelled'
      group by 1`,
  );
}

/** An order belongs to its first courier, but a replacement's fees go to the one that carried it. */
export async function moveReplacementFees({ db, has, near, key, joins }: Slice): Promise<Part[]> {
  const moves = await rowsOf<{ key: Key; courier: Key; fees: number }>(
    db,
    sql`select ${key} as key, parcels.courier, sum(${FEES_OF_PARCEL}) as fees
      from parcels cross join orders ${joins}
      where parcels.exchange > 0 and ${near(sql`parcels.order_id`)}
        and orders.id = parcels.order_id and ${has}
      group by 1, 2`,
  );
  return moves.flatMap(({ key, courier, fees }) => [
    { key, courierFees: -fees },
    { key: courier, courierFees: fees },
  ]);
}
