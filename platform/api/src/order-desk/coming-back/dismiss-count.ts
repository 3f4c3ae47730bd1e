import { parcelsToCount } from "../../couriers/tracking/to-count";
import { setTrail } from "../../couriers/tracking/trails";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { lockOrder } from "../../orders/lock-order";
import { parcelNumber } from "../../orders/order-ids";
import { addToHistory } from "../../orders/save-order";

/** Takes a delivered parcel off the list with no return. One that is off it already stays so. */
export async function dismissCount(db: Database, id: number, by: By): Promise<void> {
  await db.transaction().execute(async (trx) => {
    const listed = parcelsToCount(trx).select("parcels.state").where("trails.id", "=", id);
    const found = await listed.executeTakeFirst();
    const order = found && (await lockOrder(trx, { id: found.orderId }));
    const parcel = await listed.executeTakeFirst();
    if (!order || !parcel) return;
    if (parcel.state !== "Delivered") {
      const message = "This parcel has not been delivered. Count it, or mark it delivered first.";
      throw new Refusal("not-allowed", message);
    }
    await setTrail(trx, parcel, { isDismissed: 1 });
    await addToHistory(trx, order, `Nothing of ${parcelNumber(parcel)} is coming back.`, by);
  });
}
