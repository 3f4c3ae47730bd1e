import { isPostgres } from "@poshak/storage/database";
import { chunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";

/**
 * Holds these sizes until the transaction ends, and gives the stock of each. Rows are taken in
 * order of id, so transactions that call this before writing to `sizes` cannot deadlock.
 * A SQLite transaction already holds the whole database.
 */
export async function lockStock(trx: Database, sizeIds: number[]): Promise<Map<number, number>> {
  const stock = new Map<number, number>();
  for (const ids of chunks([...new Set(sizeIds)].sort((a, b) => a - b))) {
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
