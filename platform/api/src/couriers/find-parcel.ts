import { LIVE_BOOKINGS } from "@poshak/admin-contracts/booking-states";
import { type SelectQueryBuilder, sql } from "kysely";
import type { Database, Tables } from "../kernel/tables";
import { leftWith } from "../orders/courier-key";
import { idOfOrderNumber } from "../orders/order-ids";
import type { Parcel } from "../orders/tables";
import type { Booking } from "./tables";

/** What a courier calls a parcel. */
export interface ParcelNames {
  consignment: string | null;
  reference: string | null;
}

const PARCEL_NUMBER = /^(\d{4,9})(?:-X(\d{1,4}))?$/i;

/**
 * The parcel that a courier speaks of, whether it was booked by API or shipped by staff. A booking
 * that was called off finds nothing, since its parcel may have left with another.
 */
export async function findParcel(
  db: Database,
  courier: string,
  names: ParcelNames,
): Promise<Parcel | undefined> {
  const consignment = names.consignment?.trim().toLowerCase();
  const typed =
    consignment &&
    (await shippedBy(db, courier)
      .where(sql`lower(consignment)`, "=", consignment)
      .executeTakeFirst());
  if (typed) return typed;

  const booking = await findBooking(db, courier, names);
  if (booking) {
    if (!LIVE_BOOKINGS.includes(booking.state)) return undefined;
    const parcels = db.selectFrom("parcels").selectAll();
    return parcels.where("id", "=", booking.parcelId).executeTakeFirst();
  }

  // A sheet gives the bare number, which an earlier shop may have used too. So it counts only for
  // a parcel that left with this courier, and has no other consignment number or reference.
  const [, number, exchange = 0] = PARCEL_NUMBER.exec(names.reference?.trim() ?? "") ?? [];
  if (!number) return undefined;
  return shippedBy(db, courier)
    .where("orderId", "=", idOfOrderNumber(Number(number)))
    .where("exchange", "=", Number(exchange))
    .$if(Boolean(consignment), (parcels) =>
      parcels.where("consignment", "is", null).where(({ not, exists, selectFrom }) => {
        const own = selectFrom("bookings").select("id").whereRef("parcelId", "=", "parcels.id");
        return not(exists(own.where("bookings.state", "=", "booked")));
      }),
    )
    .executeTakeFirst();
}

/** The newest booking, in any state, with this consignment number or else this reference. */
export async function findBooking(
  db: Database,
  courier: string,
  names: ParcelNames,
): Promise<Booking | undefined> {
  const consignment = names.consignment?.trim().toLowerCase();
  const bookings = db
    .selectFrom("bookings")
    .selectAll()
    .where("courier", "=", courier)
    .orderBy("id", "desc");
  const numbered =
    consignment &&
    (await bookings.where(sql`lower(consignment)`, "=", consignment).executeTakeFirst());
  if (numbered) return numbered;
  if (!names.reference) return undefined;
  return bookings
    .where("reference", "=", names.reference.trim().toUpperCase())
    .$if(Boolean(consignment), (named) => named.where("consignment", "is", null))
    .executeTakeFirst();
}

/** The booking that stands for each of these parcels, if it has one. */
export async function liveBookings(db: Database, parcelIds: number[]): Promise<Booking[]> {
  if (parcelIds.length === 0) return [];
  return db
    .selectFrom("bookings")
    .selectAll()
    .where("parcelId", "in", parcelIds)
    .where("state", "in", LIVE_BOOKINGS)
    .execute();
}

function shippedBy(db: Database, courier: string): SelectQueryBuilder<Tables, "parcels", Parcel> {
  return db.selectFrom("parcels").selectAll().where(leftWith(courier));
}
