import { createHash } from "node:crypto";
import { Refusal } from "./refusal";
import type { Database, Tables } from "./tables";

type Claim = Omit<Tables["requestKeys"], "at">;

/** In place of a fingerprint, for a key that was closed before it had changed anything. */
const CLOSED = "closed";
const IF_CLOSED = "This try came too late, and did nothing. Please try again.";

export interface KeyedRequest {
  /** Keys are unique within a scope, so an order's key never stands in the way of another change's. */
  scope: string;
  key: string | undefined;
  /** Whatever must be the same for a request to count as a repeat. */
  essence: unknown;
  /** What to say when the key comes again with another essence. */
  ifReused: string;
}

interface Ways<Row> {
  first(): Promise<Row>;
  /** Given the id of the row that the first request made or changed. */
  repeat(id: number): Promise<Row>;
}

/**
 * Makes a change only the first time that its key is seen; call it inside a transaction. A refused
 * change undoes the transaction, and so leaves its key unused.
 */
export async function once<Row extends { id: number }>(
  trx: Database,
  { scope, key, essence, ifReused }: KeyedRequest,
  { first, repeat }: Ways<Row>,
): Promise<Row> {
  if (key === undefined) return first();
  const fingerprint = fingerprintOf(essence);
  const claim = await claimKey(trx, { scope, key, fingerprint });
  if (claim.fingerprint === CLOSED) throw new Refusal("key-closed", IF_CLOSED);
  if (claim.fingerprint !== fingerprint) throw new Refusal("key-reused", ifReused);
  if (claim.rowId !== null) return repeat(claim.rowId);

  const row = await first();
  await trx
    .updateTable("requestKeys")
    .set({ rowId: row.id })
    .where((eb) => eb.and({ scope, key }))
    .execute();
  return row;
}

/**
 * The id of the row that a key gave. If it gave none, it never will: a request that is under way
 * is waited for, and one that comes later is refused.
 */
export async function settleKey(trx: Database, scope: string, key: string): Promise<number | null> {
  return (await claimKey(trx, { scope, key, fingerprint: CLOSED })).rowId;
}

/**
 * `once` for a public form whose reply says nothing of what was stored. The same key with another
 * essence is a request of its own, so that two senders who chose alike lose nothing.
 */
export async function acceptOnce(
  db: Database,
  { scope, key, essence }: Omit<KeyedRequest, "ifReused">,
  store: (trx: Database) => Promise<void>,
): Promise<void> {
  await db.transaction().execute(async (trx) => {
    if (key === undefined) return store(trx);
    const fingerprint = fingerprintOf(essence);
    const claim = await trx
      .insertInto("requestKeys")
      .values({ scope, key: `${key} ${fingerprint}`, fingerprint })
      .onConflict((conflict) => conflict.columns(["scope", "key"]).doNothing())
      .returning("key")
      .executeTakeFirst();
    if (claim) await store(trx);
  });
}

export async function forgetKey(db: Database, scope: string, key: string): Promise<void> {
  await db
    .deleteFrom("requestKeys")
    .where((eb) => eb.and({ scope, key }))
    .execute();
}

/** Waits for a request with this key that is still under way, and then gives its claim. */
function claimKey(trx: Database, claim: Omit<Claim, "rowId">): Promise<Claim> {
  return trx
    .insertInto("requestKeys")
    .values(claim)
    .onConflict((conflict) => conflict.columns(["scope", "key"]).doUpdateSet({ key: claim.key }))
    .returningAll()
    .executeTakeFirstOrThrow();
}

export function fingerprintOf(essence: unknown): string {
  return createHash("sha256").update(JSON.stringify(essence)).digest("base64url");
}
