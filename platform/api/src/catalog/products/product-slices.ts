import { setImmediate as nextTurn } from "node:timers/promises";
import { sql } from "kysely";
import { chunks } from "../../kernel/in-chunks";
import { slicesOf } from "../../kernel/slices";
import type { Database } from "../../kernel/tables";

/** About 15 ms of reading products and making something of them. */
const WEIGHT_PER_TURN = 500;
const DESCRIPTION_BYTES_PER_SIZE = 500;

/** How much work a product is, counted in sizes. One can be a thousand times another. */
export function weightOf(sizes: number, descriptionBytes: number): number {
  return 1 + sizes + descriptionBytes / DESCRIPTION_BYTES_PER_SIZE;
}

/** By id, for a list that fits one statement. Unknown ids are left out. */
export async function storedWeights(db: Database, ids: number[]): Promise<Map<number, number>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .selectFrom("products")
    .select((eb) => [
      "id",
      sql<number>`octet_length(description)`.as("bytes"),
      eb
        .selectFrom("sizes")
        .select(eb.fn.countAll<number>().as("count"))
        .whereRef("sizes.productId", "=", "products.id")
        .as("sizes"),
    ])
    .where("id", "in", ids)
    .execute();
  return new Map(rows.map(({ id, sizes, bytes }) => [id, weightOf(sizes ?? 0, bytes)]));
}

/**
 * These ids in order, in slices that are each a moment's work. SQLite answers without waiting, so
 * the turn that is given between slices is the only one that an order would get.
 */
export async function* productSlices(db: Database, ids: number[]): AsyncGenerator<number[]> {
  let isFirst = true;
  for (const chunk of chunks(ids)) {
    const weights = await storedWeights(db, chunk);
    for (const slice of slicesOf(chunk, (id) => weights.get(id) ?? 1, WEIGHT_PER_TURN)) {
      if (!isFirst) await nextTurn();
      isFirst = false;
      yield slice;
    }
  }
}
