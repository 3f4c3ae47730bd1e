import type { CustomerErased } from "../kernel/erasure";
import { chunks } from "../kernel/in-chunks";
import type { Database } from "../kernel/tables";

/** A purchase that has yet to be sent then never is. */
export async function eraseBuyers(trx: Database, { orderIds }: CustomerErased): Promise<void> {
  for (const ids of chunks(orderIds)) {
    await trx.deleteFrom("advertBuyers").where("orderId", "in", ids).execute();
  }
}
