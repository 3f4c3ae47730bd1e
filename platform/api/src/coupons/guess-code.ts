import type { FastifyRequest } from "fastify";
import type { ApiContext } from "../kernel/context";
import { networkOf } from "../kernel/network";
import { fingerprintOf } from "../kernel/once";
import { tally } from "../kernel/tally";
import { hasPass } from "./coupon-pass";
import { readCode } from "./coupon-rules";

export const GUESS_WINDOW_MS = 10 * 60_000;
/** Wrong codes in a window: from one sender, one network, one network with proofs, and all previews. */
const MISSES = { sender: 20, network: 100, proved: 1000, previews: 100 };

/** A code that has been counted against its sender. Coupons are found by nothing else. */
export interface Guess {
  code: string;
  /** Then right codes are refused like wrong ones, or the answer would still tell them apart. */
  throttled: boolean;
}

interface Try {
  typed: string;
  /** Tells apart the people on one network. It can be made up, so their network is counted too. */
  who: string | undefined;
  /** It came with a proof of work. */
  isProved?: boolean;
}

/** Call it outside a transaction: a refusal must not undo the count. */
export async function guessCode(
  shop: ApiContext,
  request: FastifyRequest,
  { typed, who, isProved }: Try,
): Promise<Guess> {
  const code = readCode(typed);
  if (await hasPass(shop.db, request, code)) return { code, throttled: false };
  const known = await shop.db
    .selectFrom("coupons")
    .select("id")
    .where((eb) => eb.and({ code, active: 1 }))
    .executeTakeFirst();
  const miss = known ? 0 : 1;
  if (shop.isPreview(request)) {
    // Counted apart, so that a run of QA's journeys stops no shopper on the same network.
    const misses = await tally(shop, "coupon previews", GUESS_WINDOW_MS, miss);
    return { code, throttled: misses >= MISSES.previews };
  }
  const network = networkOf(request.ip);
  const count = (what: unknown[], amount: number): Promise<number> =>
    tally(shop, `coupon ${fingerprintOf([network, ...what])}`, GUESS_WINDOW_MS, amount);

  if (isProved) {
    // A proof that is sent again cost nothing, so it must not use up the network's share.
    const isRepeat = (await count(["proof", code], 1)) > 0;
    return { code, throttled: (await count(["proved"], isRepeat ? 0 : miss)) >= MISSES.proved };
  }
  // A sender who is stopped no longer counts against the others on their network.
  const throttled =
    (await count(["sender", who], miss)) >= MISSES.sender ||
    (await count(["network"], miss)) >= MISSES.network;
  return { code, throttled };
}
