import { linesIn } from "@poshak/admin-contracts/parcel";
import { findSizes } from "../catalog/find-sizes";
import { moveStock } from "../catalog/stock/move-stock";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import type { By } from "../orders/acting-as";
import { closeEmptied } from "../orders/move-parcel";
import { parcelNumber } from "../orders/order-ids";
import { addLines, type NewLine, piecesOf, readLines } from "../orders/order-lines";
import { readParcels, setParcel } from "../orders/parcels";
import type { Entry, Order } from "../orders/tables";
import { planMoves } from "./wanted-lines";

const MOVED_SINCE = "These pieces have been changed or returned since. Reverse that entry first.";
const NOTHING_LEFT = "The order would be left with nothing. Cancel it, or take a return, instead.";

/** Puts lines, stock and parcels as they would be without these entries, and says what follows. */
export async function unmovePieces(
  trx: Database,
  order: Order,
  entries: Entry[],
  by: By,
): Promise<string[]> {
  const taken: NewLine[] = [];
  for (const entry of entries) {
    const line = await unmoveLine(trx, entry, by);
    if (entry.kind === "written-off") continue;
    taken.push({ ...line, quantity: entry.kind === "goods" ? -line.quantity : line.quantity });
  }
  const lines = await readLines(trx, order.id);
  if (piecesOf(lines) === 0) throw new Refusal("not-allowed", NOTHING_LEFT);
  const moves = await planMoves(trx, taken, []);
  await moveStock(trx, moves, { reason: "order-edit", orderId: order.id, ...by });

  const outcomes = await closeEmptied(trx, order, lines);
  for (const parcel of await readParcels(trx, order.id)) {
    const isClosed = parcel.state === "Returned" || parcel.state === "Cancelled";
    if (!isClosed || linesIn(parcel, lines).length === 0) continue;
    const wasSent = parcel.state === "Returned";
    await setParcel(trx, parcel, { state: wasSent ? "Shipped" : "Processing", lostAt: null });
    outcomes.push(`${parcelNumber(parcel)} is ${wasSent ? "on its way" : "to be sent"} again.`);
  }
  return outcomes;
}

/** Takes one entry out of its line, and gives that line with the entry's quantity. */
async function unmoveLine(trx: Database, entry: Entry, by: By): Promise<NewLine> {
  const { orderId, kind, sizeId, exchange, unitCost } = entry;
  const pieces = entry.quantity ?? 0;
  const unitPrice = Math.abs(entry.amount / pieces);
  const lines = await readLines(trx, orderId);
  const line = lines.find((one) => one.sizeId === sizeId && one.exchange === exchange);

  if (!line) {
    const [size] = await findSizes(trx, by.at, "id", [sizeId ?? 0]);
    if (!size || pieces > 0) throw new Refusal("not-allowed", MOVED_SINCE);
    await addLines(trx, orderId, [{ ...size, unitPrice, unitCost, quantity: -pieces }]);
    return { ...size, unitPrice, quantity: pieces };
  }
  const quantity = line.quantity - (kind === "goods" ? pieces : 0);
  const returned = line.returned - (kind === "goods" ? 0 : pieces);
  const writtenOff = line.writtenOff - (kind === "written-off" ? pieces : 0);
  if (line.unitPrice !== unitPrice || quantity < returned) {
    throw new Refusal("not-allowed", MOVED_SINCE);
  }
  if (quantity === 0) await trx.deleteFrom("orderLines").where("id", "=", line.id).execute();
  else {
    const counts = { quantity, returned, writtenOff };
    await trx.updateTable("orderLines").set(counts).where("id", "=", line.id).execute();
  }
  return { ...line, quantity: pieces };
}
