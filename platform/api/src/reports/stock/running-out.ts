import { setImmediate as nextTurn } from "node:timers/promises";
import { RATE_DAYS, type RunningOut, SOON_DAYS } from "@poshak/admin-contracts/reports";
import { sql } from "kysely";
import { inChunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import { isCounted } from "../is-counted";
import { DAY_MS } from "../period";
import { timeSlices } from "../time-slices";

const ORDERS_PER_SLICE = 2000;
/** One good first day says little about a new product. */
const FEWEST_DAYS = 7;

/** Sizes on sale whose stock will not last, or has gone. The soonest and best selling come first. */
export async function runningOut(db: Database, now: number): Promise<RunningOut[]> {
  const sold = await soldLately(db, now);
  const sizes = await inChunks([...sold.keys()], async (ids) => {
    await nextTurn();
    return db
      .selectFrom("sizes")
      .innerJoin("colours", "colours.id", "sizes.colourId")
      .innerJoin("products", "products.id", "sizes.productId")
      .select(["sizes.id as sizeId", "sizes.productId", "sizes.name as size", "sizes.stock"])
      .select(["products.name", "products.createdAt", "colours.name as colour"])
      .where("sizes.id", "in", ids)
      .where("sizes.archived", "=", 0)
      .where("colours.archived", "=", 0)
      .where("products.status", "=", "active")
      .execute();
  });
  return sizes
    .map(({ createdAt, ...size }) => {
      const age = Math.ceil((now - createdAt) / DAY_MS);
      const days = Math.min(Math.max(age, FEWEST_DAYS), RATE_DAYS);
      const pieces = sold.get(size.sizeId) ?? 0;
      return { ...size, sold: pieces, days, daysLeft: Math.ceil((size.stock * days) / pieces) };
    })
    .filter(({ daysLeft }) => daysLeft <= SOON_DAYS)
    .sort((a, b) => a.daysLeft - b.daysLeft || b.sold - a.sold || a.sizeId - b.sizeId);
}

/** By size, the pieces that were ordered and did not go back into stock. */
async function soldLately(db: Database, now: number): Promise<Map<number, number>> {
  const sold = new Map<number, number>();
  const lately = { start: now - RATE_DAYS * DAY_MS, end: now + 1 };
  for await (const { start, end } of timeSlices(db, "orders.placedAt", lately, ORDERS_PER_SLICE)) {
    const rows = await db
      .selectFrom("orders")
      .crossJoin("orderLines")
      .select(["sizeId", sql<number>`sum(quantity - returned + written_off)`.as("pieces")])
      .whereRef("orderLines.orderId", "=", "orders.id")
      .where("placedAt", ">=", start)
      .where("placedAt", "<", end)
      .where("isTest", "=", 0)
      .where(isCounted)
      .groupBy("sizeId")
      .execute();
    for (const { sizeId, pieces } of rows) {
      if (pieces > 0) sold.set(sizeId, (sold.get(sizeId) ?? 0) + pieces);
    }
  }
  return sold;
}
