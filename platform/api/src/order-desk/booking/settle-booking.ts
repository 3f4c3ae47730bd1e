import { liveBookings } from "../../couriers/find-parcel";
import type { Booking } from "../../couriers/tables";
import type { Database } from "../../kernel/tables";
import type { Author } from "../../orders/acting-as";
import { parcelNumber } from "../../orders/order-ids";
import { addToHistory } from "../../orders/save-order";
import type { Parcel } from "../../orders/tables";
import {
  bookingsOf,
  courierName,
  dropBooking,
  isCourierOf,
  isSameNumber,
  type Locked,
  nameInPanel,
  setBooking,
} from "./stored-bookings";

const TWICE = "The parcel has another booking.";

/**
 * Records that the courier holds a booking, whoever says so and however late. If the parcel has
 * since been cancelled, booked again or sent another way, staff are asked to cancel it.
 */
export async function confirmBooking(
  trx: Database,
  { order, parcel, booking: known }: Locked,
  learnt: Partial<Booking>,
  by: Author,
): Promise<void> {
  const [live] = await liveBookings(trx, [parcel.id]);
  const locked = { order, parcel, booking: { ...known, ...learnt } };
  const isRivalled = live && live.id !== known.id && live.state !== "queued";
  const unwanted = isRivalled ? TWICE : whyUnwanted(locked);
  if (unwanted) {
    await setBooking(trx, known, learnt);
    return askToCancel(trx, locked, unwanted, by);
  }
  for (const other of await bookingsOf(trx, parcel)) {
    const isUnsent = other.state === "queued" || other.state === "refused";
    if (isUnsent && other.id !== known.id) await dropBooking(trx, other);
  }
  const booking = await setBooking(trx, known, { state: "booked", ...learnt });
  if (known.state === "booked" && known.consignment === booking.consignment) return;

  const text = `Booked ${parcelNumber(parcel)} with ${courierName(booking)}, ${nameInPanel(booking)}.`;
  await addToHistory(trx, order, text, by);
  if (parcel.state !== "Processing")
    await numberParcel(trx, parcel, parcel.consignment ?? booking.consignment);
}

/** Gives a parcel that has left the number that came later. No amount or status follows from it. */
export async function numberParcel(
  trx: Database,
  { id }: Parcel,
  consignment: string | null,
): Promise<void> {
  await trx.updateTable("parcels").set({ consignment }).where("id", "=", id).execute();
}

/** Why the courier should not carry this parcel under this booking, if it should not. */
export function whyUnwanted({ parcel, booking }: Locked): string | undefined {
  if (parcel.state === "Processing") return undefined;
  if (parcel.courier === null) return "The parcel was cancelled.";
  if (!isCourierOf(booking, parcel.courier)) return `The parcel left with ${parcel.courier}.`;
  const areBothKnown = parcel.consignment && booking.consignment;
  if (!areBothKnown || isSameNumber(parcel.consignment, booking.consignment)) return undefined;
  return `The parcel left as consignment ${parcel.consignment}.`;
}

export async function askToCancel(
  trx: Database,
  { order, booking }: Locked,
  problem: string,
  by: Author,
): Promise<void> {
  await setBooking(trx, booking, { state: "to-cancel", problem });
  const text = `${problem} Cancel ${nameInPanel(booking)} with ${courierName(booking)}.`;
  await addToHistory(trx, order, text, by);
}

/** The refusal stays with a parcel that is still to be sent. */
export async function refuseBooking(
  trx: Database,
  { order, parcel, booking }: Locked,
  why: { problem: string; code: string },
  by: Author,
): Promise<void> {
  const refused = await setBooking(trx, booking, { state: "refused", ...why });
  if (parcel.state !== "Processing") await dropBooking(trx, refused);
  const text = `${parcelNumber(parcel)} is not booked with ${courierName(booking)}. ${why.problem}`;
  await addToHistory(trx, order, text, by);
}

/** Stores a booking that only the courier knew of, for `confirmBooking` to judge. */
export async function addStrayBooking(
  trx: Database,
  { order, parcel }: Omit<Locked, "booking">,
  names: Pick<Booking, "courier" | "reference">,
  { actor, at }: Author,
): Promise<Locked> {
  const stray = await trx
    .insertInto("bookings")
    .values({
      orderId: order.id,
      parcelId: parcel.id,
      batch: 0,
      courier: names.courier,
      reference: names.reference,
      state: "withdrawn",
      actor,
      createdAt: at,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  return { order, parcel, booking: await setBooking(trx, stray, { batch: stray.id }) };
}
