import { isPostgres } from "@poshak/storage/database";
import { type SqlBool, sql } from "kysely";
import type { Locale } from "poshak/shared/contracts/locale";
import { readTransactionId } from "poshak/shared/contracts/send-money";
import { fieldRefusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { orderNumber } from "../../orders/order-ids";
import type { Claim } from "./tables";
import { WORDS } from "./words";

/** Any number, as long as no other lock of two keys begins with it. */
const ID_LOCKS = 44;

/** Staff typed older ids with any spacing. An index has exactly this expression and condition. */
const LEDGER_ID = sql<string>`replace(replace(upper(reference), ' ', ''), '-', '')`;
const IS_ADVANCE = sql<SqlBool>`kind = 'advance'`;

/** Why an id is not free. A rejected claim holds nothing, and neither does an open stray. */
export type Use =
  | { as: "recorded"; orderId: number }
  | { as: "claimed"; orderId: number; claim: Claim }
  | { as: "returned" };

export function checkedId(typed: string, locale: Locale = "en"): string {
  const id = readTransactionId(typed);
  if (id) return id;
  throw fieldRefusal("transaction-id-invalid", "transactionId", WORDS[locale].badId);
}

/** Holds the ids until the transaction ends. They are the last locks that a change takes. */
export async function lockIds(trx: Database, ...ids: string[]): Promise<void> {
  if (!isPostgres(trx)) return;
  for (const id of ids.toSorted()) {
    await sql`select pg_advisory_xact_lock(${ID_LOCKS}, hashtext(${id}))`.execute(trx);
  }
}

/** Oldest first. */
export function claimsTo(db: Database, id: string): Promise<Claim[]> {
  const claims = db.selectFrom("paymentClaims").selectAll();
  return claims.where("transactionId", "=", id).orderBy("id").execute();
}

/** The one test of whether an id can be used, whoever gives it and for whichever wallet. Lock it first. */
export async function findUse(trx: Database, id: string): Promise<Use | undefined> {
  const entries = await trx
    .selectFrom("orderEntries")
    .select(["id", "orderId", "reverses"])
    .where(IS_ADVANCE)
    .where(LEDGER_ID, "=", id)
    .execute();
  const reversed = entries.map(({ reverses }) => reverses);
  const entry = entries.find((one) => one.reverses === null && !reversed.includes(one.id));
  if (entry) return { as: "recorded", orderId: entry.orderId };

  const claims = await claimsTo(trx, id);
  const claim = claims.find(({ state, orderId }) => state === "open" && orderId !== null);
  if (claim?.orderId) return { as: "claimed", orderId: claim.orderId, claim };
  return claims.some(({ state }) => state === "returned") ? { as: "returned" } : undefined;
}

/** For staff. Shoppers are not told where an id is. */
export function describeUse(use: Use): string {
  if (use.as === "returned") return "The money with this transaction id has been sent back.";
  const order = `order ${orderNumber({ id: use.orderId })}`;
  return use.as === "recorded"
    ? `This transaction id is already recorded, on ${order}. To move it, an owner must first reverse that entry.`
    : `This transaction id waits to be checked for ${order}. Confirm or reject it there first.`;
}
