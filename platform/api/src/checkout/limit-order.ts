import { isPostgres } from "@poshak/storage/database";
import { sql } from "kysely";
import type { ApiSettings } from "../kernel/settings";
import type { Database } from "../kernel/tables";
import { findCashExcess, limitsInForce } from "../orders/cash-excess";
import type { Order } from "../orders/tables";
import { tooManyUnpaid } from "../payments/limit-refusals";
import { HOUR } from "../payments/timing";
import type { MatchedCart } from "./match-cart";

const UNPAID_PER_PHONE = 5;
/** An order is large if it could not be paid in cash. */
const LARGE_UNPAID = { inShop: 3, perSenderInADay: 3 };
const LARGE_ORDERS_LOCK = 7_109_629;

/** Refuses a new online order if it holds more stock than is safe, and notes where any is from. */
export async function limitOrder(
  trx: Database,
  settings: ApiSettings,
  order: Order,
  { lines, network }: MatchedCart & { network: string },
): Promise<void> {
  const { locale } = order;
  const limits = order.paymentMethod === "cod" ? undefined : await limitsInForce(trx, settings);
  const excess = limits && findCashExcess(limits, { total: order.total, lines });
  if (limits) {
    const fits = !excess || (await hasRoomForLarge(trx, order, network));
    if (!fits || (await countUnpaid(trx, order.phone)) > UNPAID_PER_PHONE) {
      throw await tooManyUnpaid(trx, locale);
    }
  }
  await trx
    .insertInto("orderOrigins")
    .values({ orderId: order.id, network, isLarge: excess ? 1 : 0, at: order.placedAt })
    .execute();
}

async function countUnpaid(trx: Database, phone: string): Promise<number> {
  const { unpaid } = await trx
    .selectFrom("orders")
    .select(trx.fn.countAll<number>().as("unpaid"))
    .where((eb) => eb.and({ phone, status: "Pending", isTest: 0, paid: 0 }))
    .where("paymentMethod", "!=", "cod")
    .executeTakeFirstOrThrow();
  return unpaid;
}

/** Cancelled and expired orders count too, or a prank would just order again as each one ends. */
async function hasRoomForLarge(trx: Database, order: Order, network: string): Promise<boolean> {
  if (isPostgres(trx)) await sql`select pg_advisory_xact_lock(${LARGE_ORDERS_LOCK})`.execute(trx);
  const unpaid = await trx
    .selectFrom("orderOrigins")
    .innerJoin("orders", "orders.id", "orderOrigins.orderId")
    .select(["phone", "network", "status"])
    .where("at", ">", order.placedAt - 24 * HOUR)
    .where((eb) => eb.and({ isLarge: 1, paid: 0, refunded: 0 }))
    .where("paymentMethod", "!=", "cod")
    .execute();
  const open = unpaid.filter(({ status }) => status === "Pending");
  const own = unpaid.filter((one) => one.phone === order.phone || one.network === network);
  if (own.some((one) => open.includes(one))) return false;
  return open.length < LARGE_UNPAID.inShop && own.length < LARGE_UNPAID.perSenderInADay;
}
