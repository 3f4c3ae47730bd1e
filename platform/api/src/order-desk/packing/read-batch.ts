import type { LeftOut } from "@poshak/admin-contracts/packing";
import type { Database } from "../../kernel/tables";
import { keyOf, type Packed, readPacked } from "./read-packed";

/** The parcels of a batch in its own order, each once, less those that have an obstacle. */
export async function readBatch(
  db: Database,
  batch: string,
  obstacleOf: (packed: Packed) => string | undefined,
): Promise<{ ready: Packed[]; leftOut: LeftOut[] }> {
  const numbers = [...new Set(batch.split(","))];
  const orderIds = numbers.map((number) => keyOf(number).orderId);
  const found = new Map((await readPacked(db, orderIds)).map((one) => [one.number, one]));
  const ready: Packed[] = [];
  const leftOut: LeftOut[] = [];
  for (const number of numbers) {
    const packed = found.get(number);
    const reason = packed ? obstacleOf(packed) : "There is no such parcel.";
    if (reason) leftOut.push({ number, orderId: packed?.order.id ?? null, reason });
    else if (packed) ready.push(packed);
  }
  return { ready, leftOut };
}
