import type { BookingState } from "@poshak/admin-contracts/booking-states";
import type { AdminParcel } from "@poshak/admin-contracts/orders";
import { courierById } from "../../couriers/couriers";
import { liveBookings } from "../../couriers/find-parcel";
import type { Booking } from "../../couriers/tables";
import { notFound } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { courierKey } from "../../orders/courier-key";
import { lockOrder } from "../../orders/lock-order";
import type { Order, Parcel } from "../../orders/tables";

/** Longer than any call takes. A booking that is still being sent after this was cut off. */
const LONGEST_CALL_MS = 2 * 60_000;

/** A booking changes only while its order is locked, so it takes turns with every other change. */
export interface Locked {
  order: Order;
  parcel: Parcel;
  booking: Booking;
}

export function readBooking(db: Database, id: number): Promise<Booking> {
  const stored = db.selectFrom("bookings").selectAll().where("id", "=", id);
  return stored.executeTakeFirstOrThrow(() => notFound("This booking"));
}

export async function lockBooking(trx: Database, id: number): Promise<Locked> {
  const found = await readBooking(trx, id);
  const order = await lockOrder(trx, { id: found.orderId });
  if (!order) throw notFound("This booking");
  const parcels = trx.selectFrom("parcels").selectAll().where("id", "=", found.parcelId);
  return {
    order,
    parcel: await parcels.executeTakeFirstOrThrow(),
    booking: await readBooking(trx, id),
  };
}

export function withBooking<Result>(
  db: Database,
  id: number,
  work: (trx: Database, locked: Locked) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (trx) => work(trx, await lockBooking(trx, id)));
}

/** Oldest first. */
export function bookingsOf(db: Database, parcel: Parcel): Promise<Booking[]> {
  const bookings = db.selectFrom("bookings").selectAll();
  return bookings.where("parcelId", "=", parcel.id).orderBy("id").execute();
}

/** Gives each of these orders' parcels the courier and number of its live booking, if it has one. */
export async function bookingNames(
  db: Database,
  orders: { parcels: Parcel[] }[],
): Promise<(parcel: Parcel) => AdminParcel["booking"]> {
  const ids = orders.flatMap(({ parcels }) => parcels.map(({ id }) => id));
  const live = await liveBookings(db, ids);
  return (parcel) => {
    const booking = live.find(({ parcelId }) => parcelId === parcel.id);
    return booking && { courier: courierName(booking), consignment: booking.consignment };
  };
}

/** A new state drops the old one's problem. */
export function setBooking(
  trx: Database,
  { id }: Booking,
  patch: Partial<Booking>,
): Promise<Booking> {
  return trx
    .updateTable("bookings")
    .set({ ...(patch.state && { problem: null, code: null }), ...patch })
    .where("id", "=", id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** Ends a booking that the courier does not hold. A reference that it once held is not used again. */
export function dropBooking(trx: Database, booking: Booking): Promise<Booking> {
  const state = booking.code === "cancelled" ? "called-off" : "withdrawn";
  return setBooking(trx, booking, { state });
}

export async function withdrawQueued(db: Database, ids: number[]): Promise<void> {
  for (const id of ids) {
    await withBooking(db, id, async (trx, { booking }) => {
      if (booking.state === "queued") await dropBooking(trx, booking);
    });
  }
}

export function stateAt({ state, sentAt }: Booking, now: number): BookingState {
  return state === "sending" && now >= (sentAt ?? 0) + LONGEST_CALL_MS ? "unsure" : state;
}

export function courierName({ courier }: Pick<Booking, "courier">): string {
  return courierById(courier).name;
}

export function isCourierOf(booking: Booking, typed: string | null): boolean {
  return typed !== null && courierKey(typed) === booking.courier;
}

export function isSameNumber(one: string | null, other: string | null): boolean {
  return one?.toLowerCase() === other?.toLowerCase();
}

/** What staff look for in the courier's panel. */
export function nameInPanel({ consignment, reference }: Booking): string {
  return consignment ? `consignment ${consignment}` : `reference ${reference}`;
}
