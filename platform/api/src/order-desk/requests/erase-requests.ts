import type { CustomerErased } from "../../kernel/erasure";
import { chunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";

export async function eraseRequests(trx: Database, { orderIds }: CustomerErased): Promise<void> {
  const requests = trx.updateTable("orderRequests").set({ note: "", answer: null });
  for (const ids of chunks(orderIds)) await requests.where("orderId", "in", ids).execute();
}
