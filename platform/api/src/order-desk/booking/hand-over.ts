import { setImmediate } from "node:timers/promises";
import type { ChangeOf } from "@poshak/admin-contracts/order-changes";
import type { OrderReport } from "@poshak/admin-contracts/orders";
import { sql } from "kysely";
import { liveBookings } from "../../couriers/find-parcel";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import type { By } from "../../orders/acting-as";
import { consignmentUsed, type Shipping, shipParcel } from "../../orders/move-parcel";
import { parcelNumber } from "../../orders/order-ids";
import { assertAllowed } from "../../orders/order-rules";
import { readParcels } from "../../orders/parcels";
import { recordTouched } from "../../orders/record-touched";
import type { Order, Parcel } from "../../orders/tables";
import { touchedBy } from "../clashes";
import { courierName, isCourierOf, isSameNumber, withBooking } from "./stored-bookings";
import { readChanges } from "./what-is-told";

/**
 * A shipment by staff, with whatever it leaves out taken from the parcel's booking. It is refused
 * while the courier has old details. Another courier or number is allowed, and calls the booking off.
 */
export async function asBooked(
  trx: Database,
  order: Order,
  change: ChangeOf<"ship" | "shipment">,
): Promise<Shipping> {
  const parcels = (await readParcels(trx, order.id)).filter(
    ({ exchange, state }) => exchange === (change.exchange ?? exchange) && state !== "Cancelled",
  );
  const isWaiting = ({ state }: { state: string }): boolean => state === "Processing";
  const parcel = change.action === "ship" ? parcels.find(isWaiting) : parcels.at(-1);
  const [booking] = parcel && isWaiting(parcel) ? await liveBookings(trx, [parcel.id]) : [];
  const courier = change.courier ?? (booking && courierName(booking));
  if (!courier) throw needsCourier();
  if (parcel && change.consignment) await refuseOthers(trx, parcel, courier, change.consignment);
  if (!parcel || !booking || !isCourierOf(booking, courier)) return { ...change, courier };

  const consignment = change.consignment || booking.consignment || undefined;
  if (booking.state !== "booked" && !consignment) {
    const message = `${courier} has not confirmed the booking of ${parcelNumber(parcel)}.`;
    throw new Refusal(
      "not-booked",
      `${message} See to that first, or give its consignment number.`,
    );
  }
  const isOwn = !booking.consignment || isSameNumber(booking.consignment, consignment ?? null);
  const isTold = isOwn && booking.state !== "queued";
  const changes = isTold ? await readChanges(trx, { order, parcel, booking }) : [];
  if (changes.length === 0) return { ...change, courier, consignment };
  const message = `The order has changed since it was booked. Tell ${courierName(booking)} first:`;
  throw new Refusal("booking-outdated", [message, ...changes].join(" "));
}

/** A parcel that is booked has its number before it ships, and would lose its news to this one. */
async function refuseOthers(
  trx: Database,
  parcel: Parcel,
  courier: string,
  consignment: string,
): Promise<void> {
  const others = await trx
    .selectFrom("bookings")
    .innerJoin("parcels", "parcels.id", "bookings.parcelId")
    .selectAll("bookings")
    .select("exchange")
    .where(sql`lower(bookings.consignment)`, "=", consignment.toLowerCase())
    .where("parcelId", "!=", parcel.id)
    .execute();
  const other = others.find((one) => one.state === "booked" && isCourierOf(one, courier));
  if (other) throw consignmentUsed(other);
}

/** As the schema answered before a booking could supply the courier. */
function needsCourier(): Refusal {
  const problems = [{ field: "change.courier", message: "This is required" }];
  const message = "This parcel is not booked, so it needs a courier.";
  return new Refusal("invalid-input", message, { status: 400, problems });
}

/** Ships each booked parcel by itself. One that its courier already has counts as done. */
export async function handOverBookings(db: Database, ids: number[], by: By): Promise<OrderReport> {
  const refused: OrderReport["refused"] = [];
  for (const id of ids) {
    let named = { id: 0, number: "unknown" };
    await withBooking(db, id, async (trx, { order, parcel, booking }) => {
      named = { id: order.id, number: parcelNumber(parcel) };
      if (booking.state !== "booked") throw new Refusal("not-booked", "It is no longer booked.");
      if (parcel.state !== "Processing") return;
      assertAllowed("ship", order, [parcel]);
      const change = { action: "ship", exchange: parcel.exchange } as const;
      await shipParcel(trx, order, await asBooked(trx, order, change), by);
      await recordTouched(trx, order, touchedBy(change));
    }).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      refused.push({ ...named, reason: error.message });
    });
    // SQLite answers without waiting, so shoppers would otherwise get no turn.
    await setImmediate();
  }
  return { accepted: ids.length - refused.length, refused };
}
