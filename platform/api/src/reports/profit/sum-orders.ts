import type { Tally } from "@poshak/admin-contracts/reports";
import { sql } from "kysely";
import { type Key, type Part, rowsOf, type Slice } from "../breakdown/slice-orders";
import { isCounted } from "../is-counted";
import { LACKS_ANY_FEE } from "./parcel-fees";
import { vatIn } from "./vat-in";

/** What the shopper has not paid or, if it is negative, is owed. */
const BALANCE = sql`(case orders.status when 'Cancelled' then 0 else total end - paid - with_courier)`;

const HAS_OPEN_PARCEL = sql`(orders.status in ('Pending', 'Processing') or exists (
  select 1 from parcels where order_id = orders.id and state || '' in ('Processing', 'Shipped')))`;

const STANDING = sql`case when orders.status = 'Completed' then 'sold'
  when not ${isCounted} then 'uncounted'
  when orders.status = 'Returned' then 'returned'
  when orders.status = 'Delivered' then 'sold' else 'open' end`;

/** Null if nobody owes anything. A debt is lost when no parcel is left to ask for it. */
const DEBT = sql`case when ${BALANCE} = 0 then null when ${BALANCE} < 0 then 'refund'
  when ${HAS_OPEN_PARCEL} then 'asked' else 'lost' end`;

type Group = Omit<Tally, "keptDelivery" | "toCollect" | "uncollected" | "refundsDue"> & {
  key: Key;
  standing: "sold" | "open" | "returned" | "uncounted";
  debt: "refund" | "asked" | "lost" | null;
  balance: number;
  oddPoisha: number;
};

/** The figures that an order's row holds, each of which is a sum over its ledger. */
export async function sumOrders({ db, has, key, joins }: Slice): Promise<Part<Tally>[]> {
  const groups = await rowsOf<Group>(
    db,
    sql`select ${key} as key, ${STANDING} as standing, ${DEBT} as debt,
        count(*) as orders, sum(discount) as discounts, sum(delivery_charge) as delivery,
        sum(${vatIn(sql`subtotal - discount + delivery_discount`)}) as vat,
        sum(courier_fees) as "courierFees", sum(gateway_fees) as "gatewayFees",
        sum(paid) as received, sum(with_courier) as "withCouriers", sum(${BALANCE}) as balance,
        sum((total - paid - with_courier) % 100) as "oddPoisha",
        count(case when ${LACKS_ANY_FEE} then 1 end) as "parcelsWithoutFee"
      from orders ${joins} where ${has} group by 1, 2, 3`,
  );
  return groups.map(partOf);
}

function partOf({ standing, debt, balance, oddPoisha, ...group }: Group): Part<Tally> {
  const { key, courierFees, gatewayFees, received, withCouriers } = group;
  const refundsDue = debt === "refund" ? -balance : 0;
  // What was paid, and what that cost, is real even for an order that is no sale.
  const money = { key, courierFees, gatewayFees, received, withCouriers, refundsDue };
  if (standing === "uncounted") return money;

  const { orders, discounts, delivery, vat, parcelsWithoutFee } = group;
  // A parcel asks for whole taka.
  const toCollect = debt === "asked" ? balance - oddPoisha : 0;
  const uncollected = balance + refundsDue - toCollect;
  const owed = { ...money, uncollected, toCollect, parcelsWithoutFee };
  if (standing === "returned") return { ...owed, keptDelivery: delivery - discounts };
  const openOrders = standing === "open" ? orders : 0;
  return { ...owed, orders, openOrders, discounts, delivery, vat };
}
