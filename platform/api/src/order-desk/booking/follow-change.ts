import { LIVE_BOOKINGS } from "@poshak/admin-contracts/booking-states";
import type { Database } from "../../kernel/tables";
import type { Author } from "../../orders/acting-as";
import type { OrderChanged } from "../../orders/facts";
import { readParcels } from "../../orders/parcels";
import type { Order } from "../../orders/tables";
import { askToCancel, whyUnwanted } from "./settle-booking";
import { dropBooking, isCourierOf, type Locked, setBooking } from "./stored-bookings";
import { contentsOf, outdatedBy, repacked } from "./what-is-told";

/** The `code` of a booking whose consignment number staff typed, and may have mistyped. */
export const TYPED = "typed";

/** Hears of every change to an order, whoever made it, and keeps its bookings true to it. */
export async function followChange(trx: Database, change: OrderChanged): Promise<void> {
  const { before, after: order, at } = change;
  if (!before) return;
  const bookings = await trx
    .selectFrom("bookings")
    .selectAll()
    .where("orderId", "=", order.id)
    .where("state", "in", [...LIVE_BOOKINGS, "refused"])
    .execute();
  if (bookings.length === 0) return;
  for (const parcel of await readParcels(trx, order.id)) {
    for (const booking of bookings.filter(({ parcelId }) => parcelId === parcel.id)) {
      const locked = { order, parcel, booking };
      await noteEdits(trx, locked, before);
      if (parcel.state !== "Processing") await followParcel(trx, locked, { actor: "Shop", at });
    }
  }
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
