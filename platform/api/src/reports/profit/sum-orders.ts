import type { Tally } from "@poshak/admin-contracts/reports";
import { sql } from "kysely";
import { isCounted } from "../is-counted";
import { type Key, type Part, rowsOf, type Slice, vatIn } from "./slice-orders";

/** What the shopper has not paid or, if it is negative, is owed. */
const BALANCE = sql`(case orders.status when 'Cancelled' then 0 else total end - paid - with_courier)`;

const HAS_OPEN_PARCEL = sql`(orders.status in ('Pending', 'Processing') or exists (
  select 1 from parcels where order_id = orders.id and state || '' in ('Processing', 'Shipped')))`;

/** A parcel asks for whole taka. The rest of a debt, or all of it with no parcel left, is lost. */
const UNCOLLECTED = sql`case when ${BALANCE} <= 0 then 0
  when ${HAS_OPEN_PARCEL} then ${BALANCE} % 100 else ${BALANCE} end`;

type Group = Omit<Tally, "keptDelivery" | "toCollect"> & {
  key: Key;
  standing: "sold" | "open" | "returned" | "uncounted";
  balance: number;
};

/** The figures that an order's row holds, each of which is a sum over its ledger. */
export async function sumOrders({ db, has, key, joins }: Slice): Promise<Part[]> {
  const groups = await rowsOf<Group>(
    db,
    sql`select ${key} as key,
        case when orders.status = 'Completed' then 'sold'
          when not ${isCounted} then 'uncounted'
          when orders.status = 'Returned' then 'returned'
          when orders.status = 'Delivered' then 'sold' else 'open' end as standing,
        count(*) as orders, sum(discount) as discounts, sum(delivery_charge) as delivery,
        sum(${vatIn(sql`subtotal - discount + delivery_discount`)}) as vat,
        sum(courier_fees) as courier_fees, sum(gateway_fees) as gateway_fees,
        sum(paid) as received, sum(with_courier) as with_couriers,
        sum(${BALANCE}) as balance, sum(${UNCOLLECTED}) as uncollected,
        sum(case when ${BALANCE} < 0 then -${BALANCE} else 0 end) as refunds_due
      from orders ${joins} where ${has} group by 1, 2`,
  );
  return groups.map(partOf);
}

function partOf({ standing, balance, ...group }: Group): Part {
  const { key, courierFees, gatewayFees, received, withCouriers, refundsDue } = group;
  // What was paid, and what that cost, is real even for an order that is no sale.
  const money = { key, courierFees, gatewayFees, received, withCouriers, refundsDue };
  if (standing === "uncounted") return money;

  const { orders, discounts, delivery, vat, uncollected } = group;
  const owed = { ...money, uncollected, toCollect: balance + refundsDue - uncollected };
  if (standing === "returned") return { ...owed, keptDelivery: delivery - discounts };
  const openOrders = standing === "open" ? orders : 0;
  return { ...owed, orders, openOrders, discounts, delivery, vat };
}
