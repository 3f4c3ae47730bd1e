import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../../kernel/tables";
import { liveBookings } from "../find-parcel";

/** The delivery fee that the courier last named for each parcel, in its news or when booking. */
export async function knownFees(db: Database, parcelIds: number[]): Promise<Map<number, Poisha>> {
  if (parcelIds.length === 0) return new Map();
  const news = await db
    .selectFrom("trails")
    .innerJoin("parcelNews", "trailId", "trails.id")
    .select(["parcelId", "deliveryFee"])
    .where("parcelId", "in", parcelIds)
    .orderBy((eb) => eb.fn.coalesce("at", "heardAt"))
    .orderBy("parcelNews.id")
    .execute();
  const named = [...(await liveBookings(db, parcelIds)), ...news];
  return new Map(
    named.flatMap(({ parcelId, deliveryFee }) => (deliveryFee ? [[parcelId, deliveryFee]] : [])),
  );
}
