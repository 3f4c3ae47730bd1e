import type { Poisha } from "poshak/shared/contracts/money";
import type { ParcelState } from "./order-terms";

interface SoldLine {
  quantity: number;
  returned: number;
  exchange: number;
}

/** The lines of which a parcel holds any piece that has not come back. */
export function linesIn<Line extends SoldLine>(
  parcel: { exchange: number },
  lines: Line[],
): Line[] {
  return lines.filter((line) => line.exchange === parcel.exchange && line.quantity > line.returned);
}

/** Whether it has yet to reach the shopper's door. */
export function isOpen({ state }: { state: ParcelState }): boolean {
  return state === "Pending" || state === "Processing" || state === "Shipped";
}

/** The parcels that a sheet or a slip is wanted for: those to pack, or else those on the way. */
export function parcelsToSend<Parcel extends { state: ParcelState }>(parcels: Parcel[]): Parcel[] {
  const waiting = parcels.filter(({ state }) => state === "Processing");
  return waiting.length > 0 ? waiting : parcels.filter(({ state }) => state === "Shipped");
}

/**
 * What the courier holds or, if that is nothing, what is owed beyond what parcels will collect.
 * The two are never added, since a payout would then record a shortfall at the door as paid.
 */
export function cashExpected(order: {
  toCollect: Poisha;
  withCourier: Poisha;
  parcels: { state: ParcelState; toCollect: Poisha }[];
}): Poisha {
  if (order.withCourier > 0) return order.withCourier;
  const open = order.parcels.filter(isOpen);
  return open.reduce((left, parcel) => left - parcel.toCollect, order.toCollect);
}
