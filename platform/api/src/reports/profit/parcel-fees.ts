import type { Tally } from "@poshak/admin-contracts/reports";
import { sql } from "kysely";
import { type Key, type Part, rowsOf, type Slice, type Sql } from "../breakdown/slice-orders";
import { isCounted } from "../is-counted";

/** A fee that names no parcel is the first one's. */
export const feesOf = (
  exchange: Sql,
): Sql => sql`(select coalesce(-sum(amount), 0) from order_entries as fee
  where fee.order_id = orders.id and fee.kind || '' in ('courier-fee', 'cash-fee')
    and coalesce(fee.exchange, 0) = ${exchange})`;

const IS_ENTERED = sql`payout.state || '' = 'written' and payout.verdict || '' <> 'repeated'`;

/** Staff say that a parcel cost nothing by an entry of 0, and an accepted payout by its line. */
const wasNotFree = (exchange: Sql): Sql => sql`not exists (
  select 1 from order_entries as free
  where free.order_id = orders.id and free.amount = 0 and free.kind || '' = 'courier-fee'
    and coalesce(free.exchange, 0) = ${exchange} and free.reverses is null
    and not exists (select 1 from order_entries as undoing
      where undoing.order_id = orders.id and undoing.reverses = free.id)
) and not exists (
  select 1 from parcels as paid cross join payout_lines as payout
  where paid.order_id = orders.id and paid.exchange = ${exchange}
    and payout.parcel_id = paid.id and payout.charged = 'nothing' and ${IS_ENTERED})`;

/** Enough for an order with one parcel, and needs no ledger. `replacementFees` has the rest. */
export const LACKS_ANY_FEE: Sql = sql`(orders.courier_fees = 0 and ${wasNotFree(sql`0`)})`;

/** `partlyCharged` counts these. */
const isPartlyCharged = (exchange: Sql): Sql => sql`(orders.courier_fees <> 0 and exists (
  select 1 from parcels as paid cross join payout_lines as payout
  where paid.order_id = orders.id and paid.exchange = ${exchange}
    and payout.parcel_id = paid.id and payout.charged || '' = 'in-part' and ${IS_ENTERED}))`;

const hasNoFee = (exchange: Sql): Sql => sql`(${feesOf(exchange)} = 0 and ${wasNotFree(exchange)})`;

/** The whole rule for one of `parcels`. A report counts the same ones by quicker ways. */
export const LACKS_ITS_FEE: Sql = sql`(${isCounted}
  and (${isPartlyCharged(sql`parcels.exchange`)} or (${hasNoFee(sql`parcels.exchange`)}
    and (parcels.exchange = 0 or parcels.state <> 'Cancelled'))))`;

interface Replacements {
  key: Key;
  courier: Key;
  fees: number;
  lacking: number;
  firstsLacking: number;
}

/** An order belongs to its first courier, but a replacement's fees go to the one that carried it. */
export async function replacementFees(slice: Slice): Promise<Part<Tally>[]> {
  const { db, by, has, near, key, joins } = slice;
  const lacks = (exchange: Sql): Sql =>
    sql`${isCounted} and ${hasNoFee(exchange)} and not ${isPartlyCharged(exchange)}`;
  const own = sql`parcels.exchange`;
  const groups = await rowsOf<Replacements>(
    db,
    sql`select ${key} as key, parcels.courier, sum(${feesOf(own)}) as fees,
        count(case when parcels.state <> 'Cancelled' and ${lacks(own)} then 1 end) as lacking,
        count(case when ${own} = 1 and orders.courier_fees <> 0 and ${lacks(sql`0`)} then 1 end)
          as "firstsLacking"
      from parcels cross join orders ${joins}
      where ${own} > 0 and ${near(sql`parcels.order_id`)}
        and orders.id = parcels.order_id and ${has}
      group by 1, 2`,
  );
  return groups.flatMap(({ key, courier, fees, lacking, firstsLacking }) => [
    { key, courierFees: -fees, parcelsWithoutFee: firstsLacking },
    { key: by === "courier" ? courier : key, courierFees: fees, parcelsWithoutFee: lacking },
  ]);
}

/** Parcels whose payout gave only some of their fees, as events that lack the cash fee do. */
export function partlyCharged({ db, by, has, near, key, joins }: Slice): Promise<Part<Tally>[]> {
  const bound = (end: Sql): Sql =>
    sql`(select ${end}(id + 0) from parcels where ${near(sql`order_id`)})`;
  return rowsOf(
    db,
    sql`select ${by === "courier" ? sql`parcels.courier` : key} as key,
        count(distinct parcels.id) as "parcelsWithoutFee"
      from payout_lines as payout cross join parcels cross join orders ${joins}
      where payout.charged = 'in-part' and ${IS_ENTERED}
        and payout.parcel_id between ${bound(sql`min`)} and ${bound(sql`max`)}
        and parcels.id = payout.parcel_id + 0 and orders.id = parcels.order_id + 0
        and ${has} and ${isCounted} and orders.courier_fees <> 0
      group by 1`,
  );
}
