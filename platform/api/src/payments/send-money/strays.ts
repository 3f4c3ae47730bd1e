import type { Poisha } from "poshak/shared/contracts/money";
import { normalisePhone } from "poshak/shared/contracts/phone";
import { readTransactionId, type Wallet } from "poshak/shared/contracts/send-money";
import type { ApiContext } from "../../kernel/context";
import type { Database } from "../../kernel/tables";
import { HOUR } from "../timing";
import { readSettings } from "./settings";
import { claimsTo, lockIds } from "./transaction-ids";

/** Undecided ones, in a day. It is loose, since many shoppers share a carrier's address. */
export const STRAYS_PER_NETWORK = 20;
const DAY = 24 * HOUR;

export interface Stray {
  wallet: Wallet;
  transactionId: string;
  amount?: Poisha | undefined;
  name: string;
  phone: string;
  network: string;
  /** Why there is no order. */
  note: string;
}

/**
 * Puts money that has no order before staff, unless they have this id from this phone already. A
 * stray holds no id, so an invented one stands in nobody's way. Says whether staff now know of it.
 */
export async function keepStray({ db, now, settings }: ApiContext, stray: Stray): Promise<boolean> {
  const transactionId = readTransactionId(stray.transactionId);
  if (!transactionId || !(await readSettings(db))) return false;
  const phone = normalisePhone(stray.phone) ?? stray.phone;
  const at = now();
  return db.transaction().execute(async (trx) => {
    await lockIds(trx, transactionId);
    const known = await claimsTo(trx, transactionId);
    if (known.some((claim) => claim.phone === phone && claim.state !== "rejected")) return true;
    const isLimited = settings.RATE_LIMIT === "on";
    if (isLimited && (await countFrom(trx, stray.network, at)) >= STRAYS_PER_NETWORK) return false;
    await trx
      .insertInto("paymentClaims")
      .values({ ...stray, amount: stray.amount ?? null, transactionId, phone, state: "open", at })
      .execute();
    return true;
  });
}

async function countFrom(trx: Database, network: string, now: number): Promise<number> {
  const { strays } = await trx
    .selectFrom("paymentClaims")
    .select(trx.fn.countAll<number>().as("strays"))
    .where((eb) => eb.and({ state: "open", network }))
    .where("at", ">", now - DAY)
    .executeTakeFirstOrThrow();
  return strays;
}

/** Call it when an order takes the id. Another phone's stray stays, as a rival for staff to see. */
export async function dropOwnStrays(trx: Database, id: string, phone: string): Promise<void> {
  const own = (await claimsTo(trx, id)).filter((claim) => {
    const isOwn = claim.phone === phone || !normalisePhone(claim.phone);
    return isOwn && claim.state === "open" && claim.orderId === null;
  });
  for (const stray of own)
    await trx.deleteFrom("paymentClaims").where("id", "=", stray.id).execute();
}
