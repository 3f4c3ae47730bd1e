import type { Database } from "../../kernel/tables";
import type { ErrandKind, NewErrand } from "./errand";

export interface ErrandTimes {
  at: number;
  /** When its job first looks at it, if not at once. */
  dueAt?: number;
  giveUpAt: number;
}

/**
 * Puts an errand in the outbox, to be tried until `giveUpAt`. It leaves only if the transaction
 * commits. Resolves to its id, or to undefined if its key has had one.
 */
export async function queueErrand<Payload>(
  trx: Database,
  kind: ErrandKind<Payload>["name"],
  { key, payload, orderId }: NewErrand<Payload>,
  { at, dueAt = at, giveUpAt }: ErrandTimes,
): Promise<number | undefined> {
  const queued = await trx
    .insertInto("errands")
    .values({
      kind,
      key,
      orderId,
      payload: JSON.stringify(payload),
      state: "waiting",
      createdAt: at,
      dueAt,
      giveUpAt,
    })
    .onConflict((conflict) => conflict.columns(["kind", "key"]).doNothing())
    .returning("id")
    .executeTakeFirst();
  return queued?.id;
}

/** Takes back an errand that is still waiting, and says whether there was one. */
export async function withdrawErrand(trx: Database, kind: string, key: string): Promise<boolean> {
  const withdrawn = await trx
    .updateTable("errands")
    .set({ state: "withdrawn", dueAt: null })
    .where((eb) => eb.and({ kind, key, state: "waiting" }))
    .returning("id")
    .execute();
  return withdrawn.length > 0;
}
