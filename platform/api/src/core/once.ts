import { createHash } from "node:crypto";
import { Refusal } from "./refusal";
import type { Database } from "./tables";

export interface RequestKeyTables {
  /** The `Idempotency-Key` of each change that `once` has made, with the row that it gave. */
  requestKeys: { key: string; fingerprint: string; rowId: number | null };
}

interface KeyedRequest {
  url: string;
  headers: { "idempotency-key"?: string | undefined };
  body: unknown;
}

/**
 * Makes a change in one transaction, and gives the id of the row that it made or changed. A repeat
 * with the same key changes nothing and gives the same id. A refused change leaves its key unused.
 */
export function once(
  db: Database,
  { url, headers, body }: KeyedRequest,
  change: (trx: Database) => Promise<number>,
): Promise<number> {
  const key = headers["idempotency-key"];
  return db.transaction().execute(async (trx) => {
    if (key === undefined) return change(trx);
    const fingerprint = createHash("sha256")
      .update(JSON.stringify([url, body]))
      .digest("base64url");
    // Waits for a request with this key that is still under way, and then gives its row.
    const claim = await trx
      .insertInto("requestKeys")
      .values({ key, fingerprint })
      .onConflict((conflict) => conflict.column("key").doUpdateSet({ key }))
      .returningAll()
      .executeTakeFirstOrThrow();
    if (claim.fingerprint !== fingerprint) {
      const message =
        "An earlier try was saved after all, with other details. Check it before adding more.";
      throw new Refusal("key-reused", message);
    }
    if (claim.rowId !== null) return claim.rowId;
    const rowId = await change(trx);
    await trx.updateTable("requestKeys").set({ rowId }).where("key", "=", key).execute();
    return rowId;
  });
}
