import { createHash } from "node:crypto";
import type { Label, Labels, Printed } from "@poshak/admin-contracts/packing";
import { courierById } from "../../couriers/couriers";
import { inChunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import { describeLines, piecesOf } from "../../orders/order-lines";
import { setParcel } from "../../orders/parcels";
import type { Parcel } from "../../orders/tables";
import { obstacleToLabelling } from "./obstacles";
import { readBatch } from "./read-batch";
import { keyOf, type Packed, readPacked } from "./read-packed";

export async function readLabels(db: Database, batch: string): Promise<Labels> {
  const { ready, leftOut } = await readBatch(db, batch, obstacleToLabelling);
  return { labels: ready.map(labelOf), leftOut };
}

export function labelOf(packed: Packed): Label {
  const { number, parcel, order, city, lines } = packed;
  const printed = {
    number,
    name: order.name,
    phone: order.phone,
    address: order.address,
    thana: order.thana,
    city,
    postcode: order.postcode,
    toCollect: parcel.toCollect,
    ...carrierOf(packed),
    pieces: piecesOf(lines),
    contents: describeLines(lines),
  };
  const stamp = createHash("sha256").update(JSON.stringify(printed)).digest("hex").slice(0, 8);
  return { ...printed, orderId: order.id, stamp };
}

/** The ids of those whose last label still says what a new one would. */
export async function labelledAmong(db: Database, parcels: Parcel[]): Promise<Set<number>> {
  const orderIds = parcels.flatMap(({ labelStamp, orderId }) => (labelStamp ? orderId : []));
  const packed = await inChunks(orderIds, (ids) => readPacked(db, ids));
  const current = packed.filter((one) => one.parcel.labelStamp === labelOf(one).stamp);
  return new Set(current.map(({ parcel }) => parcel.id));
}

function carrierOf({ parcel, booking }: Packed): Pick<Label, "courier" | "consignment"> {
  if (parcel.courier === null && booking?.state === "booked") {
    return { courier: courierById(booking.courier).name, consignment: booking.consignment };
  }
  return { courier: parcel.courier, consignment: parcel.consignment };
}

/** Keeps what each label said, so that a scan can tell when its parcel has changed since. */
export async function recordPrinted(db: Database, { labels }: Printed): Promise<void> {
  // One statement each, outside a transaction, so that no two parcels are ever locked together.
  for (const { number, stamp } of labels) await setParcel(db, keyOf(number), { labelStamp: stamp });
}
