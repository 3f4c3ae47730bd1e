import type { SelectQueryBuilder } from "kysely";
import type { ShopData } from "../../kernel/context";
import type { Listeners } from "../../kernel/facts";
import type { Database, Tables } from "../../kernel/tables";
import { DAY_MS } from "../lifetimes";
import { saveNote } from "../notes";

const TRADING = { orders: 20, days: 30 };

/** Orders that hold any goods but the demo's. */
function ownOrders(db: Database): SelectQueryBuilder<Tables, "orders", { placedAt: number }> {
  const ownLines = db
    .selectFrom("orderLines")
    .innerJoin("products", "products.id", "orderLines.productId")
    .select("orderLines.id")
    .where("isDemo", "=", 0);
  return db
    .selectFrom("orders")
    .select("placedAt")
    .where(({ exists, ref }) => exists(ownLines.where("orderId", "=", ref("orders.id"))));
}

/** A test order is deleted after a week, so a note outlives it. */
export const noteTestOrder: Listeners["order-changed"][number] = async (trx, change) => {
  if (change.before || !change.after.isTest) return;
  const isOwn = await ownOrders(trx).where("id", "=", change.after.id).executeTakeFirst();
  if (isOwn) await saveNote(trx, "test-order", change.at);
};

/** An order that staff entered proves nothing about the checkout. */
export async function hasWebOrder(db: Database): Promise<boolean> {
  return (await ownOrders(db).where("source", "=", "web").limit(1).execute()).length > 0;
}

/** Whether the shop has sold so much, or for so long, that it is plainly open. */
export async function isTrading({ db, now }: ShopData): Promise<boolean> {
  const first = await ownOrders(db)
    .where("isTest", "=", 0)
    .where("status", "!=", "Cancelled")
    .orderBy("id")
    .limit(TRADING.orders)
    .execute();
  const longAgo = now() - TRADING.days * DAY_MS;
  return first.length === TRADING.orders || first.some(({ placedAt }) => placedAt < longAgo);
}
