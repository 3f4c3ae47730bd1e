import type {
  AdminBooking,
  BookedParcel,
  Dispatch,
  DispatchParcel,
} from "@poshak/admin-contracts/dispatch";

/** The parcels that were booked with one tap, and are still in the shop. */
export interface Batch extends Pick<AdminBooking, "courier" | "courierName" | "createdAt"> {
  key: number;
  parcels: BookedParcel[];
}

export function isMoving({ state }: AdminBooking): boolean {
  return state === "queued" || state === "sending";
}

/** Whether it may go to the courier as it stands. */
export function mayLeave({ booking, obstacle }: BookedParcel): boolean {
  return booking.state === "booked" && !obstacle && booking.changes.length === 0;
}

/** Newest first. A batch of which nothing is booked or on its way to being so is only its tasks. */
export function batchesOf(bookings: BookedParcel[]): Batch[] {
  const batches = new Map<number, Batch>();
  for (const parcel of bookings) {
    const { batch: key, courier, courierName, createdAt, state } = parcel.booking;
    if (!parcel.isInShop || state === "to-cancel") continue;
    const batch = batches.get(key) ?? { key, courier, courierName, createdAt, parcels: [] };
    batch.createdAt = Math.min(batch.createdAt, createdAt);
    batch.parcels.push(parcel);
    batches.set(key, batch);
  }
  const isAlive = ({ booking }: BookedParcel): boolean =>
    booking.state === "booked" || isMoving(booking);
  return [...batches.values()]
    .filter(({ parcels }) => parcels.some(isAlive))
    .sort((one, other) => other.key - one.key);
}

/** The bookings that wait for staff, and the parcels that cannot be booked as they stand. */
export function tasksOf(dispatch: Dispatch): { tasks: BookedParcel[]; held: DispatchParcel[] } {
  return {
    tasks: dispatch.bookings.filter(
      ({ booking, obstacle }) => booking.needsStaff || (booking.state === "booked" && obstacle),
    ),
    held: [...dispatch.unbooked, ...dispatch.onSheets].filter(({ obstacle }) => obstacle),
  };
}
