import { isOpen } from "@poshak/admin-contracts/parcel";
import type { Poisha } from "poshak/shared/contracts/money";
import type { Database } from "../kernel/tables";
import type { Parcel } from "./tables";

export type Shipment = Pick<Parcel, "courier" | "consignment" | "expectedOn">;

/** The first parcel, then each replacement. */
export function readParcels(db: Database, orderId: number): Promise<Parcel[]> {
  return parcelsOf(db, [orderId]);
}

export async function withParcels<Row extends { id: number }>(
  db: Database,
  orders: Row[],
): Promise<(Row & { parcels: Parcel[] })[]> {
  if (orders.length === 0) return [];
  const byId = new Map(orders.map((order) => [order.id, { ...order, parcels: [] as Parcel[] }]));
  for (const parcel of await parcelsOf(db, [...byId.keys()])) {
    byId.get(parcel.orderId)?.parcels.push(parcel);
  }
  return [...byId.values()];
}

function parcelsOf(db: Database, orderIds: number[]): Promise<Parcel[]> {
  return db
    .selectFrom("parcels")
    .selectAll()
    .where("orderId", "in", orderIds)
    .orderBy("exchange")
    .execute();
}

/** `saveOrder` must follow in the same transaction. */
export async function setParcel(
  trx: Database,
  { orderId, exchange }: Pick<Parcel, "orderId" | "exchange">,
  patch: Partial<Parcel>,
): Promise<void> {
  await trx
    .updateTable("parcels")
    .set(patch)
    .where((eb) => eb.and({ orderId, exchange }))
    .execute();
}

export function lastShipped(parcels: Parcel[]): Parcel | undefined {
  return parcels.findLast((parcel) => parcel.courier !== null);
}

/** For wherever an order is given one courier: that of the newest parcel that has one. */
export function lastShipment(parcels: Parcel[]): Shipment {
  const { courier = null, consignment = null, expectedOn = null } = lastShipped(parcels) ?? {};
  return { courier, consignment, expectedOn };
}

/**
 * What each open parcel must collect, so that together they ask for what is due and no more. Each
 * keeps its amount if it can, those with a courier first, and the last takes up the difference.
 */
export function amountsToCollect(parcels: Parcel[], due: Poisha): Map<Parcel, Poisha> {
  const rank = ({ state }: Parcel): number => (state === "Shipped" ? 0 : 1);
  const open = parcels.filter(isOpen).sort((one, other) => rank(one) - rank(other));
  const amounts = new Map<Parcel, Poisha>();
  let left = due;
  for (const parcel of open) {
    const amount = parcel === open.at(-1) ? left : Math.min(parcel.toCollect, left);
    amounts.set(parcel, amount);
    left -= amount;
  }
  return amounts;
}
