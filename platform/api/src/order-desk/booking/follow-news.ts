import { findBooking } from "../../couriers/find-parcel";
import type { ParcelNews, Progress } from "../../couriers/service";
import type { NewsArrived } from "../../couriers/tracking/facts";
import type { Database } from "../../kernel/tables";
import type { Author } from "../../orders/acting-as";
import { lockOrder } from "../../orders/lock-order";
import { readParcels } from "../../orders/parcels";
import { BY_COURIER, resumeCancelled } from "./follow-cancellation";
import { TYPED } from "./follow-change";
import { readReference, referenceFor } from "./reference";
import { addStrayBooking, confirmBooking, numberParcel } from "./settle-booking";
import {
  bookingsOf,
  courierName,
  isSameNumber,
  type Locked,
  lockBooking,
  setBooking,
} from "./stored-bookings";
import { NOTHING_KNOWN } from "./what-is-told";

const ENDED = new Set<Progress | null>(["coming-back", "back"]);
/** How many bookings of one parcel may have been called off and forgotten in a restore. */
const MOST_FORGOTTEN = 5;

/** Whatever a courier says of a booking proves that it has it. */
export async function followNews(trx: Database, heard: NewsArrived): Promise<void> {
  const { courier, news, at } = heard;
  const by = { actor: courierName(heard), at };
  const known = await findBooking(trx, courier, news);
  const locked = known
    ? await lockBooking(trx, known.id)
    : await claimStray(trx, courier, news, by);
  if (!locked) return;
  const { booking } = locked;
  const { state, code } = booking;
  if (code === BY_COURIER) return resumeCancelled(trx, locked, heard);
  const consignment = news.consignment ?? booking.consignment;
  const hasEnded = ENDED.has(news.progress);
  if (state === "to-cancel" && hasEnded) await setBooking(trx, booking, { state: "called-off" });
  // Tracking puts the order on hold if the courier carries one of these after all.
  if (state === "to-cancel" || state === "called-off" || code === "cancelled") return;
  if (state === "booked" && isSameNumber(consignment, booking.consignment)) return;

  const isExpected = state === "booked" || state === "unsure" || state === "sending";
  if (hasEnded && !isExpected) return;
  await confirmBooking(trx, locked, { consignment, ...(!isExpected && NOTHING_KNOWN) }, by);
}

/** One of this shop's references, with a consignment number that the shop does not have. */
async function claimStray(
  trx: Database,
  courier: string,
  { reference, consignment, progress }: ParcelNews,
  by: Author,
): Promise<Locked | undefined> {
  const named = reference && consignment && !ENDED.has(progress) && readReference(reference);
  const order = named && (await lockOrder(trx, { id: named.orderId }));
  if (!order) return undefined;
  const parcel = (await readParcels(trx, order.id)).find((one) => one.exchange === named.exchange);
  if (!parcel) return undefined;
  const bookings = await bookingsOf(trx, parcel);
  const ours = Array.from({ length: bookings.length + MOST_FORGOTTEN }, (_, calledOff) =>
    referenceFor(order, parcel.exchange, calledOff),
  );
  if (!ours.includes(reference)) return undefined;

  const same = bookings.filter((one) => one.courier === courier && one.reference === reference);
  // The reply may have brought this number while the lock was awaited.
  const numbered = same.find((one) => isSameNumber(one.consignment, consignment));
  const booking = numbered ?? same.find(({ code }) => code === TYPED);
  if (!booking) return addStrayBooking(trx, { order, parcel }, { courier, reference }, by);
  if (numbered || !isSameNumber(parcel.consignment, booking.consignment)) {
    return { order, parcel, booking };
  }
  await numberParcel(trx, parcel, consignment);
  return lockBooking(trx, booking.id);
}
