import { normalizeIP } from "@fastify/rate-limit";
import type { ShopData } from "../core/context";
import { readCode } from "./coupon-rules";

/** Loose enough for the typing mistakes of everyone behind one carrier's address. */
const MISSES_ALLOWED = 20;
const WINDOW_MS = 10 * 60_000;

/** A code that has been counted against its sender. Coupons are found by nothing else. */
export interface Guess {
  code: string;
  /** Then right codes are refused like wrong ones, or the answer would still tell them apart. */
  throttled: boolean;
}

/** Call it outside a transaction: a refusal must not undo the count. */
export async function guessCode({ db, now }: ShopData, typed: string, ip: string): Promise<Guess> {
  const code = readCode(typed);
  const known = await db
    .selectFrom("coupons")
    .select("id")
    .where((eb) => eb.and({ code, active: 1 }))
    .executeTakeFirst();
  const miss = known ? 0 : 1;

  await db.deleteFrom("couponGuesses").where("expiresAt", "<=", now()).execute();
  const { misses } = await db
    .insertInto("couponGuesses")
    .values({ address: normalizeIP(ip), misses: miss, expiresAt: now() + WINDOW_MS })
    .onConflict((conflict) =>
      conflict
        .column("address")
        .doUpdateSet((row) => ({ misses: row("couponGuesses.misses", "+", miss) })),
    )
    .returning("misses")
    .executeTakeFirstOrThrow();
  return { code, throttled: misses - miss >= MISSES_ALLOWED };
}
