import type { ParcelState } from "@poshak/admin-contracts/order-terms";
import { obstacleTo } from "../../orders/order-rules";
import { changesSince } from "../booking/what-is-told";
import type { Packed } from "./read-packed";

const NOT_TO_PACK: Record<Exclude<ParcelState, "Processing">, string> = {
  Pending: "This order has not been confirmed.",
  Shipped: "This parcel has been handed over.",
  Delivered: "This parcel has been delivered.",
  Cancelled: "This parcel was cancelled.",
  Returned: "This parcel was refused, and has come back.",
};

/** Why its goods should stay on the shelf, if they should. */
export function obstacleToPicking({ parcel, order }: Packed): string | undefined {
  if (parcel.state !== "Processing") return NOT_TO_PACK[parcel.state];
  return obstacleTo("ship", order, [parcel]);
}

/** Why it must not leave the shop. The courier goes by what it was told, whatever a label says. */
export function obstacleToLeaving(packed: Packed): string | undefined {
  return obstacleToPicking(packed) ?? bookingObstacle(packed);
}

/** A shop that ships by sheet marks its parcels Shipped first, and labels them afterwards. */
export function obstacleToLabelling(packed: Packed): string | undefined {
  const { parcel } = packed;
  if (parcel.state !== "Shipped") return obstacleToLeaving(packed);
  return obstacleToPicking({ ...packed, parcel: { ...parcel, state: "Processing" } });
}

function bookingObstacle({ booking, order, parcel, city }: Packed): string | undefined {
  if (!booking) return undefined;
  if (booking.state !== "booked") return "The courier has not confirmed its booking.";
  const changes = changesSince({ order, parcel, booking }, city);
  if (changes.length === 0) return undefined;
  return ["It has changed since it was booked. Tell the courier first:", ...changes].join(" ");
}
