import { isErased } from "@poshak/admin-contracts/erased-order";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import type { OrderChanged } from "../orders/facts";
import { readParcels } from "../orders/parcels";
import type { Order } from "../orders/tables";
import { customerIdOf } from "./read-customer";

/** Gives every real order's phone a customer, and keeps an erased order from being sent again. */
export async function followOrder(trx: Database, { before, after }: OrderChanged): Promise<void> {
  if (after.isTest) return;
  if (isErased(after)) return refuseNewParcel(trx, after);
  const { phone } = after;
  if ((await customerIdOf(trx, phone)) === null) {
    const adding = trx.insertInto("customers").values({ phone });
    await adding.onConflict((conflict) => conflict.column("phone").doNothing()).execute();
  }
  if (before && before.phone !== phone) await dropIfUnknown(trx, before.phone);
}

async function refuseNewParcel(trx: Database, order: Order): Promise<void> {
  const parcels = await readParcels(trx, order.id);
  if (!parcels.some(({ state }) => state === "Pending" || state === "Processing")) return;
  const message = "This order's customer was erased, so it can send nothing. Enter a new order.";
  throw new Refusal("not-allowed", message);
}

/** A mistyped phone leaves no customer behind. */
async function dropIfUnknown(trx: Database, phone: string): Promise<void> {
  const orders = trx.selectFrom("orders").select("id").where("phone", "=", phone);
  await trx
    .deleteFrom("customers")
    .where((eb) => eb.and({ phone, isImported: 0 }))
    .where(({ not, exists }) => not(exists(orders.where("isTest", "=", 0))))
    .where("id", "not in", trx.selectFrom("customerNotes").select("customerId"))
    .execute();
}
