import { type BookingState, LIVE_BOOKINGS } from "@poshak/admin-contracts/booking-states";
import { liveBookings } from "../../couriers/find-parcel";
import type { Booking } from "../../couriers/tables";
import type { Database } from "../../kernel/tables";
import type { Author } from "../../orders/acting-as";
import type { OrderChanged } from "../../orders/facts";
import { readParcels } from "../../orders/parcels";
import type { Order, Parcel } from "../../orders/tables";
import { askToCancel, whyUnwanted } from "./settle-booking";
import { dropBooking, isCourierOf, isSameNumber, type Locked, setBooking } from "./stored-bookings";
import { contentsOf, outdatedBy, repacked } from "./what-is-told";

/** The `code` of a booking whose consignment number staff typed, and may have mistyped. */
export const TYPED = "typed";

const CALLED_OFF: BookingState[] = ["to-cancel", "called-off"];

/** Hears of every change to an order, whoever made it, and keeps its bookings true to it. */
export async function followChange(trx: Database, change: OrderChanged): Promise<void> {
  const { before, after: order, at } = change;
  if (!before) return;
  const bookings = await trx
    .selectFrom("bookings")
    .selectAll()
    .where("orderId", "=", order.id)
    .where("state", "in", [...LIVE_BOOKINGS, "refused", ...CALLED_OFF])
    .execute();
  if (bookings.length === 0) return;
  for (const parcel of await readParcels(trx, order.id)) {
    const own = bookings.filter(({ parcelId }) => parcelId === parcel.id);
    for (const booking of own) {
      const locked = { order, parcel, booking };
      // Also for one that was called off, which may come back with the details that it had.
      await noteEdits(trx, locked, before);
      if (CALLED_OFF.includes(booking.state)) continue;
      if (parcel.state !== "Processing") await followParcel(trx, locked, { actor: "Shop", at });
    }
    await reviveCarried(trx, parcel, own);
  }
}

/** A parcel that has left under a number that was called off must not have that cancelled. */
async function reviveCarried(trx: Database, parcel: Parcel, bookings: Booking[]): Promise<void> {
  const carried = bookings.find(
    (one) =>
      CALLED_OFF.includes(one.state) &&
      one.consignment !== null &&
      isCourierOf(one, parcel.courier) &&
      isSameNumber(one.consignment, parcel.consignment),
  );
  if (!carried || (await liveBookings(trx, [parcel.id])).length > 0) return;
  await setBooking(trx, carried, { state: "booked" });
}

async function noteEdits(trx: Database, locked: Locked, before: Order): Promise<void> {
  const { order, parcel, booking } = locked;
  if (booking.sentAt === null || parcel.state !== "Processing") return;
  const edited = { ...booking, outdated: outdatedBy(before, order, booking.outdated) };
  await setBooking(trx, booking, repacked(edited, await contentsOf(trx, parcel)));
}

/** A booking in doubt stays so, unless the parcel has left with its courier's number on it. */
async function followParcel(trx: Database, locked: Locked, by: Author): Promise<void> {
  const { parcel, booking } = locked;
  const { state, consignment, code } = booking;
  if (state === "queued" || state === "refused") return void (await dropBooking(trx, booking));
  if (state === "sending") return;

  const hasNumber = parcel.consignment && isCourierOf(booking, parcel.courier);
  if (hasNumber && parcel.consignment !== consignment && (!consignment || code === TYPED)) {
    await setBooking(trx, booking, {
      state: "booked",
      consignment: parcel.consignment,
      code: TYPED,
    });
    return;
  }
  const unwanted = state === "booked" && whyUnwanted(locked);
  if (unwanted) await askToCancel(trx, locked, unwanted, by);
}
