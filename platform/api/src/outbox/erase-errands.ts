import type { CustomerErased } from "../kernel/erasure";
import { chunks } from "../kernel/in-chunks";
import type { Database } from "../kernel/tables";

/** A service's refusal can quote what it was sent. Its code stays. */
export async function eraseErrandErrors(
  trx: Database,
  { orderIds }: CustomerErased,
): Promise<void> {
  const failed = trx
    .updateTable("errands")
    .set({ error: "Details erased." })
    .where("error", "is not", null);
  for (const ids of chunks(orderIds)) await failed.where("orderId", "in", ids).execute();
}
