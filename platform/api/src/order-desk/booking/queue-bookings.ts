import { LIVE_BOOKINGS } from "@poshak/admin-contracts/booking-states";
import type { NewBookings } from "@poshak/admin-contracts/dispatch";
import type { OrderReport } from "@poshak/admin-contracts/orders";
import type { Booking } from "../../couriers/tables";
import { changeOnce, type StaffRequest } from "../../kernel/change-once";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { lockOrder } from "../../orders/lock-order";
import { parcelNumber } from "../../orders/order-ids";
import { obstacleTo } from "../../orders/order-rules";
import { readParcels } from "../../orders/parcels";
import type { Order, Parcel } from "../../orders/tables";
import { queueErrand } from "../../outbox/errands/queue-errand";
import { referenceFor } from "./reference";
import { onSheet } from "./sheets";
import { bookingsOf, courierName, dropBooking, setBooking } from "./stored-bookings";

/** A queue waits for its keys or its courier for as long as staff leave it. */
const PATIENCE_MS = 366 * 24 * 60 * 60_000;

type Wanted = NewBookings["parcels"][number] & { courier: string; batch: number | undefined };

export function bookingErrand(courier: string): string {
  return `${courier}-booking`;
}

/** Why a parcel cannot go to a courier now; undefined if it can. */
export function obstacleToSending(order: Order, parcel: Parcel): string | undefined {
  if (parcel.state !== "Processing") return `The parcel is ${parcel.state}.`;
  return obstacleTo("ship", order, [parcel]);
}

/** Puts parcels in the outbox as one batch, and names those that cannot be booked. */
export async function queueBookings(
  db: Database,
  request: StaffRequest & { body: NewBookings },
  by: By,
): Promise<OrderReport> {
  const { courier, parcels } = request.body;
  const refused: OrderReport["refused"] = [];
  await changeOnce(db, request, async (trx) => {
    let batch: number | undefined;
    // In one order, so that two batches cannot each hold a lock that the other wants.
    for (const parcel of parcels.toSorted((one, other) => one.orderId - other.orderId)) {
      const queued = await queueBooking(trx, { ...parcel, courier, batch }, by);
      if (typeof queued !== "string") batch ??= queued.batch;
      else refused.push({ id: parcel.orderId, number: parcelNumber(parcel), reason: queued });
    }
    return batch ?? 0;
  });
  return { accepted: parcels.length - refused.length, refused };
}

/** Gives the booking, or why there is none. */
async function queueBooking(trx: Database, wanted: Wanted, by: By): Promise<Booking | string> {
  const { orderId, exchange, courier, area } = wanted;
  const order = await lockOrder(trx, { id: orderId });
  const parcel = (await readParcels(trx, orderId)).find((one) => one.exchange === exchange);
  if (!order || order.isTest || !parcel) return "There is no such parcel.";
  const obstacle = obstacleToSending(order, parcel);
  if (obstacle) return obstacle;

  const earlier = await bookingsOf(trx, parcel);
  const live = earlier.find(({ state }) => LIVE_BOOKINGS.includes(state));
  if (live) return `${live.actor} has already booked it with ${courierName(live)}.`;
  if (parcel.sheet) return onSheet(parcel.sheet);
  const refusal = earlier.find(({ state }) => state === "refused");
  if (refusal) await dropBooking(trx, refusal);
  // A parcel that has been put right rejoins its batch.
  const batch = wanted.batch ?? (refusal?.courier === courier ? refusal.batch : undefined);

  const booking = await trx
    .insertInto("bookings")
    .values({
      orderId,
      parcelId: parcel.id,
      batch: batch ?? 0,
      courier,
      reference: referenceFor(order, exchange, earlier.filter(usedItsReference).length),
      state: "queued",
      areaCity: area?.city,
      areaZone: area?.zone,
      actor: by.actor,
      createdAt: by.at,
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  const errand = { key: String(booking.id), payload: { bookingId: booking.id }, orderId };
  const times = { at: by.at, giveUpAt: by.at + PATIENCE_MS };
  await queueErrand(trx, bookingErrand(courier), errand, times);
  return batch ? booking : setBooking(trx, booking, { batch: booking.id });
}

function usedItsReference({ state, code }: Booking): boolean {
  return state === "to-cancel" || state === "called-off" || code === "cancelled";
}
