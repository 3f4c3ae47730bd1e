import type { OrderFilter, Queue } from "@poshak/admin-contracts/orders";
import {
  type Expression,
  type ExpressionBuilder,
  type SelectQueryBuilder,
  type SqlBool,
  sql,
} from "kysely";
import { normalisePhone, toLatinDigits } from "poshak/shared/contracts/phone";
import { contains } from "../kernel/contains";
import type { Database, Tables } from "../kernel/tables";
import { ordersFrom } from "./landings";
import { idOfOrderNumber, readTrackingId } from "./order-ids";

type Builder = ExpressionBuilder<Tables, "orders">;

/** Longer than a tracking id, so that no other search pays for it. */
const PART_OF_CLICK_ID = /^[\w.-]{15,}$/;

/** The real orders that match: test orders never reach the back office. */
export function filterOrders(
  db: Database,
  { queue, search, ids, channel, campaign }: OrderFilter,
): SelectQueryBuilder<Tables, "orders", object> {
  let orders = db.selectFrom("orders").where("isTest", "=", 0);
  if (queue) orders = orders.where((eb) => isInQueue(eb, queue));
  if (search) orders = orders.where((eb) => matches(eb, search));
  if (ids) orders = orders.where("id", "in", ids.split(",").map(Number));
  if (channel) orders = orders.where("id", "in", ordersFrom(db, "channel", channel));
  if (campaign) orders = orders.where("id", "in", ordersFrom(db, "campaign", campaign));
  return orders;
}

/**
 * Processing and Shipped are queues of parcels, so that a replacement waits with the rest. "On
 * hold" and "Refund due" each have an index with exactly this condition.
 */
function isInQueue(eb: Builder, queue: Queue): Expression<SqlBool> {
  if (queue === "On hold") return eb("attention", "is not", null);
  if (queue === "Processing" || queue === "Shipped") {
    return eb("id", "in", eb.selectFrom("parcels").select("orderId").where("state", "=", queue));
  }
  if (queue !== "Refund due") return eb("status", "=", queue);
  return sql<SqlBool>`paid + with_courier > case status when 'Cancelled' then 0 else total end`;
}

function matches(eb: Builder, search: string): Expression<SqlBool> {
  const digits = toLatinDigits(search).replace(/^(#|\+88)|[\s-]/g, "");
  const phone = digits.length >= 11 && normalisePhone(search);
  if (phone) return eb("phone", "=", phone);
  const parcels = eb.selectFrom("parcels").select("orderId");
  const ways = [
    contains("name", search.normalize("NFC")),
    eb("trackingId", "=", readTrackingId(search)),
    eb("id", "in", parcels.where(sql`lower(consignment)`, "=", search.toLowerCase())),
  ];
  if (/^\d{3,}$/.test(digits)) ways.push(contains("phone", digits));
  if (/^\d{4,9}$/.test(digits)) ways.push(eb("id", "=", idOfOrderNumber(Number(digits))));
  const [, number, exchange] = /^(\d{4,9})x(\d{1,4})$/i.exec(digits) ?? [];
  if (number) {
    const ofOrder = parcels.where("orderId", "=", idOfOrderNumber(Number(number)));
    ways.push(eb("id", "in", ofOrder.where("exchange", "=", Number(exchange))));
  }
  if (PART_OF_CLICK_ID.test(search)) {
    const landings = eb.selectFrom("orderLandings").select("orderId");
    ways.push(eb("id", "in", landings.where(contains("clickId", search))));
  }
  return eb.or(ways);
}
