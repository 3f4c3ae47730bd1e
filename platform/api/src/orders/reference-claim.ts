import type { Database } from "../kernel/tables";
import type { Payment } from "./record-payment";

/** Each reversal frees a transaction id for one more use, which makes a claim of its own. */
export async function claimFor(
  trx: Database,
  { kind, method, reference }: Payment,
): Promise<{ claim: string | null; holder?: number }> {
  if (reference === null) return { claim: null };
  const uses = await trx
    .selectFrom("orderEntries")
    .select(["orderId", "reverses"])
    .where((eb) => eb.and({ kind, method, reference }))
    .orderBy("id")
    .execute();
  const reversals = uses.filter(({ reverses }) => reverses !== null).length;
  const claim = reversals === 0 ? reference : `${reference} again ${reversals}`;
  return { claim, holder: uses.at(-1)?.orderId };
}
