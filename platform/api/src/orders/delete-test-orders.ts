import type { ShopData } from "../kernel/context";
import { chunks } from "../kernel/in-chunks";
import type { Database } from "../kernel/tables";
import { ORDER_SCOPE } from "./order-once";

/** Longer than a preview link lasts, so that its holder can always track what they ordered. */
const KEPT_MS = 7 * 24 * 60 * 60_000;
const MOST_AT_ONCE = 500;
const PARTS_OF_AN_ORDER = ["orderEvents", "orderEntries", "parcels", "orderLines"] as const;

/** Deletes the orders that previews placed over a week ago, with all that belongs to them. */
export async function deleteTestOrders({ db, now }: ShopData): Promise<void> {
  const old = await db
    .selectFrom("orders")
    .select("id")
    .where("id", "<", 0)
    .where("placedAt", "<", now() - KEPT_MS)
    .limit(MOST_AT_ONCE)
    .execute();
  if (old.length === 0) return;
  const ids = old.map(({ id }) => id);
  await db.transaction().execute((trx) => deleteOrders(trx, ids));
}

/** Only for test orders, which have moved no stock or money. */
export async function deleteOrders(trx: Database, ids: number[]): Promise<void> {
  for (const chunk of chunks(ids)) {
    await trx
      .deleteFrom("requestKeys")
      .where("scope", "=", ORDER_SCOPE)
      .where("rowId", "in", chunk)
      .execute();
    for (const table of PARTS_OF_AN_ORDER) {
      await trx.deleteFrom(table).where("orderId", "in", chunk).execute();
    }
    await trx.deleteFrom("orders").where("id", "in", chunk).execute();
  }
}
