import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../../kernel/tables";
import { collectedFor } from "../../orders/collected";
import { readLedger } from "../../orders/ledger";
import { parcelNumber } from "../../orders/order-ids";
import { readLines } from "../../orders/order-lines";
import { readParcels } from "../../orders/parcels";
import type { Entry, Order, Parcel } from "../../orders/tables";
import { courierById } from "../couriers";
import { findBooking } from "../find-parcel";
import type { Booking } from "../tables";
import { type Story, storyOf } from "./story";
import type { Trail } from "./tables";
import { currentTrails, newsOn } from "./trails";

/** The courier's story of a parcel, beside the shop's own. */
export interface Scene {
  trail: Trail;
  story: Story;
  isCurrent: boolean;
  /** The courier's name, its number for the parcel as it writes it, and the shop's number. */
  courier: string;
  consignment: string;
  number: string;
  order: Order;
  parcel: Parcel;
  parcels: Parcel[];
  ledger: Entry[];
  /** What the ledger has as collected for the parcel. */
  entered: Poisha;
  booking: Booking | undefined;
  /** Whether staff have taken back any of its pieces. */
  isCounted: boolean;
}

export async function readScene(db: Database, trail: Trail): Promise<Scene> {
  const parcel = await db
    .selectFrom("parcels")
    .selectAll()
    .where("id", "=", trail.parcelId)
    .executeTakeFirstOrThrow();
  const { orderId, exchange } = parcel;
  const orders = db.selectFrom("orders").selectAll();
  const parcels = await readParcels(db, orderId);
  const ledger = await readLedger(db, orderId);
  const lines = await readLines(db, orderId);
  const news = await newsOn(db, trail);
  const booking = await findBooking(db, trail.courier, { ...trail, reference: null });
  const current = currentTrails(db).select("trails.id").where("trails.id", "=", trail.id);
  const written = [booking, ...news, parcel].find(
    (one) => one?.consignment?.toLowerCase() === trail.consignment,
  );
  return {
    trail,
    story: storyOf(news),
    isCurrent: (await current.executeTakeFirst()) !== undefined,
    courier: courierById(trail.courier).name,
    consignment: written?.consignment ?? trail.consignment,
    number: parcelNumber(parcel),
    order: await orders.where("id", "=", orderId).executeTakeFirstOrThrow(),
    parcel,
    parcels,
    ledger,
    entered: collectedFor(parcel, parcels, ledger),
    booking,
    isCounted: lines.some((line) => line.exchange === exchange && line.returned > 0),
  };
}
