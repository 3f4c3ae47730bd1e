import { isPostgres } from "@poshak/storage/database";
import type { Database } from "../core/tables";

/** Keeps a statement's parameters well under both engines' limits. */
const BATCH_SIZE = 500;

export function inBatches<Item>(items: Item[]): Item[][] {
  return Array.from({ length: Math.ceil(items.length / BATCH_SIZE) }, (_, index) =>
    items.slice(index * BATCH_SIZE, (index + 1) * BATCH_SIZE),
  );
}

/**
 * Holds these sizes until the transaction ends, and gives the stock of each. Rows are taken in
 * order of id, so transactions that call this before writing to `sizes` cannot deadlock.
 * A SQLite transaction already holds the whole database.
 */
export async function lockStock(trx: Database, sizeIds: number[]): Promise<Map<number, number>> {
  const stock = new Map<number, number>();
  for (const ids of inBatches([...new Set(sizeIds)].sort((a, b) => a - b))) {
    const sizes = await trx
      .selectFrom("sizes")
      .select(["id", "stock"])
      .where("id", "in", ids)
      .orderBy("id")
      .$if(isPostgres(trx), (query) => query.forNoKeyUpdate())
      .execute();
    for (const size of sizes) stock.set(size.id, size.stock);
  }
  return stock;
}
