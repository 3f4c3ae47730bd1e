import { LIVE_BOOKINGS } from "@poshak/admin-contracts/booking-states";
import {
  type AdminBooking,
  type Dispatch,
  type DispatchParcel,
  type DispatchWaiting,
  MAX_BATCH,
} from "@poshak/admin-contracts/dispatch";
import type { SelectQueryBuilder } from "kysely";
import { connect } from "../../couriers/connect";
import { COURIERS, courierById } from "../../couriers/couriers";
import type { Booking } from "../../couriers/tables";
import type { ApiContext } from "../../kernel/context";
import { inChunks } from "../../kernel/in-chunks";
import type { Database, Tables } from "../../kernel/tables";
import { parcelNumber } from "../../orders/order-ids";
import type { Order, Parcel } from "../../orders/tables";
import { cityNames } from "../../places/cities";
import { fullAddress } from "../full-address";
import { labelledAmong } from "../packing/labels";
import { whyPaused } from "./booking-jobs";
import { obstacleToSending } from "./queue-bookings";
import { courierName, type Locked, stateAt } from "./stored-bookings";
import { changesSince } from "./what-is-told";

/** The Dispatch screen, or its part that is about one order. */
export async function readDispatch(context: ApiContext, orderId?: number): Promise<Dispatch> {
  const { db } = context;
  const cityName = await cityNames(db);
  const present = ({ order, parcel }: Omit<Locked, "booking">): DispatchParcel => {
    const isInShop = parcel.state === "Processing";
    const city = cityName(order.cityId);
    return {
      ...parcel,
      number: parcelNumber(parcel),
      version: order.version,
      isLabelled: labelled.has(parcel.id),
      name: order.name,
      address: fullAddress(order, city),
      city,
      isInShop,
      obstacle: (isInShop && obstacleToSending(order, parcel)) || null,
    };
  };

  // A parcel that one courier refused by API may since have been put on a sheet.
  const open = await withParcels(db, await openBookings(db, orderId));
  const bookings = open.filter(
    ({ booking, parcel }) => booking.state !== "refused" || !parcel.sheet,
  );
  const onSheets = await parcelsWithout(db, LIVE_BOOKINGS, orderId)
    .selectAll("parcels")
    .where("sheet", "is not", null)
    .orderBy("parcels.id")
    .limit(MAX_BATCH)
    .execute();
  const waiting = parcelsWithout(db, [...LIVE_BOOKINGS, "refused"], orderId).where(
    "sheet",
    "is",
    null,
  );
  // Those in the way of nothing come first, so that held parcels never crowd them out.
  const oldest = await waiting
    .innerJoin("orders", "orders.id", "parcels.orderId")
    .selectAll("parcels")
    .orderBy((eb) =>
      eb
        .case()
        .when(eb.or([eb("attention", "is not", null), eb("claimState", "=", "open")]))
        .then(1)
        .when(eb.or([eb("address", "=", ""), eb("cityId", "is", null)]))
        .then(1)
        .else(0)
        .end(),
    )
    .orderBy("parcels.id")
    .limit(MAX_BATCH)
    .execute();
  const { total } = await waiting
    .select(db.fn.countAll<number>().as("total"))
    .executeTakeFirstOrThrow();
  const labelled = await labelledAmong(db, [
    ...oldest,
    ...onSheets,
    ...bookings.map(({ parcel }) => parcel),
  ]);

  return {
    couriers: COURIERS.filter((courier) => connect(context, courier)),
    pauses: await pausesOf(
      context,
      bookings.map(({ booking }) => booking),
    ),
    unbooked: (await withOrders(db, oldest)).map(present),
    unbookedTotal: total,
    onSheets: (await withOrders(db, onSheets)).map((row) => ({
      ...present(row),
      sheet: courierById(row.parcel.sheet ?? "").name,
    })),
    bookings: bookings.map((row) => ({
      ...present(row),
      booking: presentBooking(context, row, cityName(row.order.cityId)),
    })),
  };
}

export async function countWaiting(context: ApiContext): Promise<DispatchWaiting> {
  const { bookings, pauses } = await readDispatch(context);
  const isPaused = ({ state, courier }: AdminBooking): boolean =>
    state === "queued" && pauses.some((pause) => pause.courier === courier);
  return {
    toSeeTo: bookings.filter(({ booking }) => booking.needsStaff).length,
    paused: bookings.filter(({ booking }) => isPaused(booking)).length,
  };
}

function presentBooking(context: ApiContext, row: Locked, city: string | null): AdminBooking {
  const { booking } = row;
  const state = stateAt(booking, context.now());
  const changes = state === "booked" ? changesSince(row, city) : [];
  const isIncomplete = state === "booked" && (changes.length > 0 || !booking.consignment);
  return {
    ...booking,
    state,
    courierName: courierName(booking),
    needsArea: state === "refused" && booking.code === "area",
    changes,
    isBeingAsked:
      state === "unsure" &&
      Boolean(connect(context, courierById(booking.courier))?.findByReference),
    needsStaff: isIncomplete || ["unsure", "refused", "to-cancel"].includes(state),
  };
}

async function pausesOf(context: ApiContext, bookings: Booking[]): Promise<Dispatch["pauses"]> {
  const pauses: Dispatch["pauses"] = [];
  for (const courier of COURIERS) {
    const isWaiting = bookings.some((one) => one.courier === courier.id && one.state === "queued");
    const reason = isWaiting && (await whyPaused(context, courier));
    if (reason) pauses.push({ courier: courier.id, reason });
  }
  return pauses;
}

/** Confirmed parcels with no booking in these states. Test orders have ids below zero. */
function parcelsWithout(
  db: Database,
  states: readonly Booking["state"][],
  orderId: number | undefined,
): SelectQueryBuilder<Tables, "parcels", object> {
  const taken = db
    .selectFrom("bookings")
    .select("bookings.id")
    .where("bookings.state", "in", states);
  return db
    .selectFrom("parcels")
    .where("parcels.state", "=", "Processing")
    .where("parcels.orderId", orderId ? "=" : ">", orderId ?? 0)
    .where(({ not, exists, ref }) => not(exists(taken.where("parcelId", "=", ref("parcels.id")))));
}

/** Booked ones are reached from their parcels, since the shop keeps every one that it ever made. */
async function openBookings(db: Database, orderId: number | undefined): Promise<Booking[]> {
  const bookings = db
    .selectFrom("bookings")
    .selectAll("bookings")
    .$if(orderId !== undefined, (all) => all.where("bookings.orderId", "=", orderId ?? 0));
  const unsettled = await bookings
    .where("state", "in", ["queued", "sending", "unsure", "refused", "to-cancel"])
    .execute();
  const booked = await db
    .selectFrom("parcels")
    .crossJoin("bookings")
    .selectAll("bookings")
    .whereRef("bookings.parcelId", "=", "parcels.id")
    .$if(orderId !== undefined, (all) => all.where("parcels.orderId", "=", orderId ?? 0))
    .where("parcels.state", "in", ["Processing", "Shipped"])
    .where("bookings.state", "=", "booked")
    .where((eb) =>
      eb.or([
        eb("parcels.state", "=", "Processing"),
        eb("bookings.consignment", "is", null),
        eb("bookings.outdated", "!=", ""),
        eb("bookings.toCollect", "is distinct from", eb.ref("parcels.toCollect")),
      ]),
    )
    .execute();
  // One that was booked between the two reads is in both.
  const byId = new Map([...unsettled, ...booked].map((booking) => [booking.id, booking]));
  return [...byId.values()].sort((one, other) => one.parcelId - other.parcelId);
}

async function withParcels(db: Database, bookings: Booking[]): Promise<Locked[]> {
  const parcels = await inChunks(
    bookings.map(({ parcelId }) => parcelId),
    (ids) => db.selectFrom("parcels").selectAll().where("id", "in", ids).execute(),
  );
  const byId = new Map((await withOrders(db, parcels)).map((row) => [row.parcel.id, row]));
  return bookings.flatMap((booking) => {
    const row = byId.get(booking.parcelId);
    return row ? { ...row, booking } : [];
  });
}

async function withOrders(
  db: Database,
  parcels: Parcel[],
): Promise<{ order: Order; parcel: Parcel }[]> {
  const orders = await inChunks(
    parcels.map(({ orderId }) => orderId),
    (ids) => db.selectFrom("orders").selectAll().where("id", "in", ids).execute(),
  );
  const byId = new Map(orders.map((order) => [order.id, order]));
  return parcels.flatMap((parcel) => {
    const order = byId.get(parcel.orderId);
    return order ? { order, parcel } : [];
  });
}
