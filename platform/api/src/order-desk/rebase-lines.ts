import type { WantedLine } from "@poshak/admin-contracts/order-changes";
import { ORDER_LIMITS } from "poshak/shared/contracts/order-limits";
import { netMoves } from "../catalog/stock/move-stock";
import type { Database } from "../kernel/tables";
import { readLedger } from "../orders/ledger";
import { readLines } from "../orders/order-lines";
import type { Order } from "../orders/tables";

export interface Rebased {
  /** What the sender changed, made to the lines as they are now. */
  lines: WantedLine[];
  /** The sizes that the sender changed. All of them, if the two edits cannot stand together. */
  movedSizes: number[];
}

/** An edit lists every line, as of version `seen`. The ledger tells what has moved since. */
export async function rebaseLines(
  trx: Database,
  order: Order,
  seen: number,
  wanted: WantedLine[],
): Promise<Rebased> {
  const since = (await readLedger(trx, order.id))
    .filter(({ kind, step }) => kind === "goods" && step !== null && step > seen)
    .map(({ sizeId, quantity }) => ({ sizeId: sizeId ?? 0, quantity: quantity ?? 0 }));
  const lines = netMoves([...wanted, ...since]);
  const present = await readLines(trx, order.id);
  const moves = netMoves([
    ...lines,
    ...present.map((one) => ({ ...one, quantity: -one.quantity })),
  ]);
  const fit = lines.length > 0 && lines.length <= ORDER_LIMITS.lines;
  return { lines, movedSizes: (fit ? moves : [...moves, ...since]).map(({ sizeId }) => sizeId) };
}
