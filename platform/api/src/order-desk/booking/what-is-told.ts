import { linesIn } from "@poshak/admin-contracts/parcel";
import type { NewConsignment } from "../../couriers/service";
import type { Booking } from "../../couriers/tables";
import type { Database } from "../../kernel/tables";
import { moneyText } from "../../orders/money-text";
import { describeLines, readLines } from "../../orders/order-lines";
import type { Order, Parcel } from "../../orders/tables";
import { cityNames } from "../../places/cities";
import { fullAddress, oneLine } from "../full-address";
import type { Locked } from "./stored-bookings";

const RECIPIENT = {
  name: ["name"],
  phone: ["phone"],
  address: ["address", "thana", "cityId"],
} as const;

/** For a booking that the courier took in an earlier try, of which the shop has no record. */
export const NOTHING_KNOWN = { toCollect: null, outdated: "name phone address" } as const;

export async function contentsOf(db: Database, parcel: Parcel): Promise<string> {
  return describeLines(linesIn(parcel, await readLines(db, parcel.orderId)));
}

export async function consignmentOf(db: Database, locked: Locked): Promise<NewConsignment> {
  const { order, parcel, booking } = locked;
  const { areaCity: city, areaZone: zone } = booking;
  return {
    reference: booking.reference,
    name: order.name,
    phone: order.phone,
    address: fullAddress(order, (await cityNames(db))(order.cityId)),
    toCollect: parcel.toCollect,
    contents: await contentsOf(db, parcel),
    note: oneLine(order.note),
    area: city && zone ? { city, zone } : undefined,
  };
}

/** A booking's `outdated`, with whichever of the recipient's details differ between two orders. */
export function outdatedBy(before: Order, after: Order, already = ""): string {
  const parts = Object.entries(RECIPIENT).filter(
    ([part, fields]) => already.includes(part) || fields.some((one) => before[one] !== after[one]),
  );
  return parts.map(([part]) => part).join(" ");
}

/** What staff must pass on, since no courier has a call that changes a booking. */
export function changesSince({ order, parcel, booking }: Locked, city: string | null): string[] {
  const { toCollect, outdated } = booking;
  const former = toCollect === null ? "" : `, not ${moneyText(toCollect)}`;
  return [
    toCollect !== parcel.toCollect && `Collect ${moneyText(parcel.toCollect)}${former}.`,
    outdated.includes("name") && `The name is ${order.name}.`,
    outdated.includes("phone") && `The phone is ${order.phone}.`,
    outdated.includes("address") && `The address is ${fullAddress(order, city)}.`,
    outdated.includes("contents") && `The parcel holds ${booking.contents}.`,
  ].filter((change) => change !== false);
}

export async function readChanges(db: Database, locked: Locked): Promise<string[]> {
  return changesSince(locked, (await cityNames(db))(locked.order.cityId));
}

/** What to store once a parcel's contents are `contents`. Pieces that change must be packed again. */
export function repacked(
  booking: Booking,
  contents: string,
): Pick<Booking, "contents" | "outdated"> {
  const isNews = booking.contents !== null && booking.contents !== contents;
  const isMarked = booking.outdated.includes("contents");
  const outdated = isNews && !isMarked ? `${booking.outdated} contents`.trim() : booking.outdated;
  return { contents, outdated };
}
