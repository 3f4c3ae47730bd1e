import type { Scanned } from "@poshak/admin-contracts/packing";
import { sql } from "kysely";
import { toLatinDigits } from "poshak/shared/contracts/phone";
import { parcelsToCount } from "../../couriers/tracking/to-count";
import type { Database } from "../../kernel/tables";
import { filterOrders } from "../../orders/filter-orders";
import { readTrackingId } from "../../orders/order-ids";
import { presentOrders } from "../present-orders";
import { labelOf } from "./labels";
import { obstacleToLeaving } from "./obstacles";
import { keyOf, type Packed, readPacked } from "./read-packed";

const PARCEL_NUMBER = /^#?(\d{4,9})(?:-?x(\d{1,4}))?$/;

/** The parcels that a code stands for: a parcel's number, a courier's, or a tracking id. */
export async function scan(db: Database, typed: string): Promise<Scanned[]> {
  const code = toLatinDigits(typed).toLowerCase();
  const [, order, exchange] = PARCEL_NUMBER.exec(code.replace(/\s/g, "")) ?? [];
  const number = order && (exchange ? `${order}-X${exchange}` : order);
  const tracked = await filterOrders(db, {})
    .select("id")
    .where("trackingId", "=", readTrackingId(code))
    .executeTakeFirst();
  const spellings = [code, typed.toLowerCase()];
  const shipped = await db
    .selectFrom("parcels")
    .select(["orderId", "id as parcelId"])
    .where(sql`lower(consignment)`, "in", spellings)
    .execute();
  // In any state, since the label of a booking that was called off may still be on its parcel.
  const booked = await db
    .selectFrom("bookings")
    .select(["orderId", "parcelId", "id"])
    .where((eb) =>
      eb.or([eb(sql`lower(consignment)`, "=", code), eb("reference", "=", code.toUpperCase())]),
    )
    .execute();

  const carried = [...shipped, ...booked];
  const orderIds = carried.map(({ orderId }) => orderId);
  if (number) orderIds.push(keyOf(number).orderId);
  if (tracked) orderIds.push(tracked.id);
  const found = (await readPacked(db, orderIds)).filter(
    (one) =>
      one.number === number ||
      one.order.id === tracked?.id ||
      carried.some(({ parcelId }) => parcelId === one.parcel.id),
  );
  const isCalledOff = ({ parcel, booking }: Packed): boolean =>
    booked.some(({ parcelId }) => parcelId === parcel.id) &&
    !booked.some(({ id }) => id === booking?.id);
  const scanned = await Promise.all(found.map((one) => present(db, one, isCalledOff(one))));
  return scanned.flat();
}

async function present(db: Database, packed: Packed, isCalledOff: boolean): Promise<Scanned[]> {
  const { id, state, exchange, labelStamp } = packed.parcel;
  const label = labelOf(packed);
  const isInShop = state === "Pending" || state === "Processing" || state === "Cancelled";
  const stop = (isInShop && obstacleToLeaving(packed)) || null;
  const hasChanged = labelStamp !== null && labelStamp !== label.stamp;
  const oldLabel =
    (isCalledOff && "This label is from a booking that was called off.") ||
    (hasChanged && "This parcel has changed since its label was printed.");
  const awaited = await parcelsToCount(db).where("parcels.id", "=", id).executeTakeFirst();
  return (await presentOrders(db, [packed.order])).map((order) => ({
    label,
    exchange,
    state,
    order,
    stop,
    oldLabel: (state === "Processing" && oldLabel) || null,
    toCount: awaited ? { ...awaited, isBack: awaited.isBack === 1 } : null,
  }));
}
