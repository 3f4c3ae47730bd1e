import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { collectedFor } from "../../orders/collected";
import { readLedger } from "../../orders/ledger";
import { readParcels } from "../../orders/parcels";
import type { Order } from "../../orders/tables";
import { openTrail, setTrail } from "./trails";

/**
 * Has staff's edit of a shipment made. A booking's number still leads to its order afterwards, so
 * its trail is told what was collected under it, and its news does not enter that again.
 */
export async function withRenumbering(
  trx: Database,
  order: Order,
  by: By,
  changeShipment: () => Promise<unknown>,
): Promise<void> {
  const before = await readParcels(trx, order.id);
  const ledger = await readLedger(trx, order.id);
  await changeShipment();
  const after = await readParcels(trx, order.id);
  const booked = trx.selectFrom("bookings").select(["parcelId", "courier", "consignment"]);
  for (const { consignment, ...names } of await booked.where("orderId", "=", order.id).execute()) {
    const [was, is] = [before, after].map((parcels) =>
      parcels.find(
        (one) =>
          one.id === names.parcelId &&
          one.consignment?.toLowerCase() === consignment?.toLowerCase(),
      ),
    );
    if (!consignment || !was || is) continue;
    const collected = collectedFor(was, before, ledger);
    if (collected === 0 && was.state !== "Delivered") continue;
    const trail = await openTrail(trx, { ...names, consignment }, by.at);
    if (trail.collected === null) await setTrail(trx, trail, { collected });
  }
}
