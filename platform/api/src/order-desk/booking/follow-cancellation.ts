import { liveBookings } from "../../couriers/find-parcel";
import type { Booking } from "../../couriers/tables";
import type { NewsArrived, NewsHeard } from "../../couriers/tracking/facts";
import { type Heard, type Story, storyOf } from "../../couriers/tracking/story";
import type { Database } from "../../kernel/tables";
import { confirmBooking } from "./settle-booking";
import { courierName, type Locked, setBooking } from "./stored-bookings";

/** The `code` of a booking that the courier called off, and so may take up again. */
export const BY_COURIER = "by-courier";

const isCancelledUnsent = ({ hasLeft, rest }: Story): boolean => !hasLeft && rest !== null;

/** Ends a booking that its courier cancelled before pick-up, so that nothing leaves under its number. */
export async function endCancelled(trx: Database, { parcel }: NewsHeard): Promise<void> {
  if (parcel?.state !== "Processing") return;
  const [booking] = await liveBookings(trx, [parcel.id]);
  if (booking?.state !== "booked") return;
  if (!isCancelledUnsent(storyOf(await heardOf(trx, booking)))) return;
  // Tracking has put the order on hold, and said why in its history.
  await setBooking(trx, booking, { state: "called-off", code: BY_COURIER });
}

/** Takes such a booking up again if this news shows that it stands, or was picked up after all. */
export async function resumeCancelled(
  trx: Database,
  locked: Locked,
  { news, at }: NewsArrived,
): Promise<void> {
  const { parcel, booking } = locked;
  const story = storyOf([...(await heardOf(trx, booking)), { ...news, heardAt: at }]);
  if (isCancelledUnsent(story)) return;
  const isReplaced =
    parcel.state !== "Processing" || (await liveBookings(trx, [parcel.id])).length > 0;
  const consignment = booking.consignment ?? news.consignment;
  if (!isReplaced) return void (await setBooking(trx, booking, { state: "booked", consignment }));
  // What is already on its way back leaves staff nothing to cancel.
  if (story.rest !== null) return;
  await confirmBooking(trx, locked, { consignment }, { actor: courierName(booking), at });
}

function heardOf(db: Database, booking: Booking): Promise<Heard[]> {
  const { parcelId, courier, consignment, reference } = booking;
  return db
    .selectFrom("trails")
    .innerJoin("parcelNews", "parcelNews.trailId", "trails.id")
    .selectAll("parcelNews")
    .where("trails.parcelId", "=", parcelId)
    .where("trails.courier", "=", courier)
    .where((eb) =>
      consignment
        ? eb("trails.consignment", "=", consignment.toLowerCase())
        : eb("parcelNews.reference", "=", reference),
    )
    .execute();
}
