import type { ShopData } from "./context";

/** A count as it stands, with no write. */
export async function readTally({ db, now }: ShopData, key: string): Promise<number> {
  const counter = await db
    .selectFrom("counters")
    .select("count")
    .where("key", "=", key)
    .where("expiresAt", ">", now())
    .executeTakeFirst();
  return counter?.count ?? 0;
}

/** Takes back what was counted in vain. A count that has started again since stays at 0 or more. */
export async function untally({ db }: ShopData, key: string, amount = 1): Promise<void> {
  await db
    .updateTable("counters")
    .set((eb) => ({
      count: eb
        .case()
        .when("count", ">", amount)
        .then(eb("count", "-", amount))
        .else(0)
        .end(),
    }))
    .where("key", "=", key)
    .execute();
}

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
