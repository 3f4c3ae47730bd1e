import type { Database } from "../kernel/tables";
import type { Order } from "./tables";

/** Notes what a change touched, on the events that it added after `before`. */
export async function recordTouched(
  trx: Database,
  before: Order,
  touched: string[],
): Promise<void> {
  await trx
    .updateTable("orderEvents")
    .set({ touched: JSON.stringify(touched) })
    .where("orderId", "=", before.id)
    .where("version", ">", before.version)
    .execute();
}
