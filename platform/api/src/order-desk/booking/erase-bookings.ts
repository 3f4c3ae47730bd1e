import { COURIER_IDS } from "../../couriers/couriers";
import type { CustomerErased } from "../../kernel/erasure";
import { chunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import { bookingErrand } from "./queue-bookings";

/** A courier's page shows the recipient, and its refusal may quote them. */
export async function eraseBookings(trx: Database, { orderIds }: CustomerErased): Promise<void> {
  for (const ids of chunks(orderIds)) {
    await trx
      .updateTable("bookings")
      .set({ trackingUrl: null, areaCity: null, areaZone: null })
      .where("orderId", "in", ids)
      .execute();
    await trx
      .updateTable("errands")
      .set({ error: null })
      .where("kind", "in", COURIER_IDS.map(bookingErrand))
      .where("orderId", "in", ids)
      .execute();
  }
}
