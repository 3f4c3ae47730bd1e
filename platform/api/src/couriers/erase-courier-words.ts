import type { CustomerErased } from "../kernel/erasure";
import { chunks } from "../kernel/in-chunks";
import type { Database } from "../kernel/tables";

/** A courier's messages and refusals can quote the recipient. Statuses, amounts and numbers stay. */
export async function eraseCourierWords(
  trx: Database,
  { orderIds }: CustomerErased,
): Promise<void> {
  for (const ids of chunks(orderIds)) {
    const trails = trx
      .selectFrom("trails")
      .innerJoin("parcels", "parcels.id", "trails.parcelId")
      .select("trails.id")
      .where("orderId", "in", ids);
    await trx.updateTable("parcelNews").set({ words: "" }).where("trailId", "in", trails).execute();
    await trx
      .updateTable("bookings")
      .set({ problem: "Details erased." })
      .where("orderId", "in", ids)
      .where("problem", "is not", null)
      .execute();
    // The courier's own page, which tracking links to, may show the recipient.
    await trx
      .updateTable("bookings")
      .set({ trackingUrl: null, areaCity: null, areaZone: null })
      .where("orderId", "in", ids)
      .execute();
  }
}
