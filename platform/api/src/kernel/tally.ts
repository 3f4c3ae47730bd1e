import type { ShopData } from "./context";

/**
 * Adds to a count that all instances share, and gives what it was before. A count starts again
 * `windowMs` after it began.
 */
export async function tally(
  { db, now }: ShopData,
  key: string,
  windowMs: number,
  amount = 1,
): Promise<number> {
  const at = now();
  const { count } = await db
    .insertInto("counters")
    .values({ key, count: amount, expiresAt: at + windowMs })
    .onConflict((conflict) =>
      conflict.column("key").doUpdateSet((eb) => {
        const ifOver = eb.case().when("counters.expiresAt", "<=", at);
        const sum = eb("counters.count", "+", amount);
        return {
          count: ifOver.then(eb.ref("excluded.count")).else(sum).end(),
          expiresAt: ifOver
            .then(eb.ref("excluded.expiresAt"))
            .else(eb.ref("counters.expiresAt"))
            .end(),
        };
      }),
    )
    .returning("count")
    .executeTakeFirstOrThrow();
  return count - amount;
}
