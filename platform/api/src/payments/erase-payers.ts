import type { CustomerErased } from "../kernel/erasure";
import { chunks } from "../kernel/in-chunks";
import type { Database } from "../kernel/tables";

/** Amounts and transaction ids stay, since they tie the ledger to a wallet's or a provider's records. */
export async function erasePayers(
  trx: Database,
  { phone, orderIds }: CustomerErased,
): Promise<void> {
  const claims = trx
    .updateTable("paymentClaims")
    .set({ name: "", phone: "", network: null, note: "" });
  await claims.where("phone", "=", phone).execute();
  for (const ids of chunks(orderIds)) {
    await claims.where("orderId", "in", ids).execute();
    await trx
      .updateTable("onlineRefunds")
      .set({ reason: "" })
      .where("orderId", "in", ids)
      .execute();
  }
}
