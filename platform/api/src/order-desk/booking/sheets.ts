import { courierById } from "../../couriers/couriers";
import type { Database } from "../../kernel/tables";
import { setParcel } from "../../orders/parcels";
import type { Parcel } from "../../orders/tables";

export function onSheet(courier: string): string {
  return `It is already on an upload sheet for ${courierById(courier).name}.`;
}

/** Notes whose upload sheet the parcels are on or, with null, that it was not uploaded. */
export async function noteSheet(
  db: Database,
  parcels: Pick<Parcel, "orderId" | "exchange">[],
  sheet: string | null,
): Promise<void> {
  // One statement each, outside a transaction, so that no two parcels are ever locked together.
  for (const parcel of parcels) await setParcel(db, parcel, { sheet });
}
