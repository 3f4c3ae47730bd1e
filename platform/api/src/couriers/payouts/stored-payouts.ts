import type { Updateable } from "kysely";
import { notFound, Refusal } from "../../kernel/refusal";
import type { Database, Tables } from "../../kernel/tables";
import type { LineState, Payout } from "./tables";

export const BEING_WRITTEN: LineState[] = ["due", "undoing"];

export async function findPayout(db: Database, id: number): Promise<Payout> {
  const payout = await db.selectFrom("payouts").selectAll().where("id", "=", id).executeTakeFirst();
  if (!payout) throw notFound("This payout");
  return payout;
}

/**
 * Every change to a payout or to what its lines say starts here, which holds its row and outdates
 * what anyone has seen of it. Locks are taken in the order: order, payout, line.
 */
export async function changePayout(
  trx: Database,
  id: number,
  patch: Updateable<Tables["payouts"]> = {},
): Promise<Payout> {
  const changed = await trx
    .updateTable("payouts")
    .set((eb) => ({ ...patch, version: eb("version", "+", 1) }))
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirst();
  if (!changed) throw notFound("This payout");
  return changed;
}

export async function hasLines(db: Database, id: number, states: LineState[]): Promise<boolean> {
  const lines = db.selectFrom("payoutLines").select("id").where("payoutId", "=", id);
  return (await lines.where("state", "in", states).limit(1).executeTakeFirst()) !== undefined;
}

export async function refuseWhileWriting(db: Database, id: number): Promise<void> {
  if (!(await hasLines(db, id, BEING_WRITTEN))) return;
  throw new Refusal("payout-busy", "This payout is still being written. Try again in a moment.");
}
