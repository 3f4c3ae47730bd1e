import { amountDue } from "@poshak/admin-contracts/order-balance";
import type { ChangeOf } from "@poshak/admin-contracts/order-changes";
import { chargesAfterReturn } from "@poshak/admin-contracts/order-charges";
import { lockStock } from "../catalog/stock/lock-stock";
import { moveStock } from "../catalog/stock/move-stock";
import { Refusal } from "../kernel/refusal";
import type { Database } from "../kernel/tables";
import type { By } from "../orders/acting-as";
import { chargeOrder, goodsEntry } from "../orders/charge-order";
import { describeChanges } from "../orders/describe-changes";
import { enter, figuresOf, type NewEntry, readLedger } from "../orders/ledger";
import { closeEmptied, handOver } from "../orders/move-parcel";
import { parcelNumber } from "../orders/order-ids";
import {
  addLines,
  describeItem,
  describeLine,
  describeLines,
  kept,
  type NewLine,
  piecesOf,
  readLines,
} from "../orders/order-lines";
import { amountsToCollect, readParcels } from "../orders/parcels";
import { saveOrder } from "../orders/save-order";
import type { Order, OrderLine, Parcel } from "../orders/tables";
import { planMoves, resolveLines } from "./wanted-lines";

type Return = ChangeOf<"return">;
type Piece = OrderLine & { restock: boolean };

/** Takes pieces back, and makes a parcel of any replacements. */
export async function takeReturn(
  trx: Database,
  order: Order,
  request: Return,
  by: By,
): Promise<Order> {
  const before = await readLines(trx, order.id);
  const pieces = piecesReturned(before, request.returned);
  const replacements = await resolveLines(trx, by.at, request.replacements ?? [], before);
  const sizeIds = [...pieces, ...replacements].map((line) => line.sizeId);
  await lockStock(trx, sizeIds);
  await takeBack(trx, order, pieces, by);
  const packed = await packReplacements(trx, order, replacements, by);

  const lines = await readLines(trx, order.id);
  const charges = chargesAfterReturn({ ...order, lines: before }, lines, request);
  await chargeOrder(trx, order, { ...charges, lines, note: request.reason }, by);

  const touched = new Set(pieces.map((piece) => piece.exchange));
  const outcomes = await closeEmptied(trx, order, lines, request.isLost ? by.at : null);
  // An exchange says nothing of what happened at the door, so its parcel stays on the way.
  if (!packed) outcomes.push(...(await deliverTheRest(trx, order, touched, by)));
  const headline = piecesOf(lines) === 0 ? "Everything was returned." : "Took a return.";

  const sentences = [
    ...(outcomes.length > 0 ? outcomes : [headline]),
    ...pieces.map(
      (piece) =>
        `${piece.restock ? "Restocked" : "Wrote off"} ${describeLine(piece, piece.quantity)}.`,
    ),
    packed && `${describeLines(replacements)} goes in exchange, as ${parcelNumber(packed)}.`,
    ...describeChanges(order, charges),
    request.reason,
  ];
  return saveOrder(trx, order, { text: sentences.filter(Boolean).join(" ") }, by);
}

function piecesReturned(lines: OrderLine[], returned: Return["returned"]): Piece[] {
  return returned.map(({ lineId, quantity, restock }) => {
    const line = lines.find(({ id }) => id === lineId);
    if (!line) throw new Refusal("unknown-line", "That item is not on this order.");
    if (piecesOf(returned.filter((other) => other.lineId === lineId)) > kept(line)) {
      const message = `${describeItem(line)}: only ${kept(line)} can come back.`;
      throw new Refusal("too-many-returned", message);
    }
    return { ...line, quantity, returned: 0, restock };
  });
}

async function takeBack(trx: Database, order: Order, pieces: Piece[], by: By): Promise<void> {
  const restocked = pieces.filter((piece) => piece.restock);
  await moveStock(trx, restocked, { reason: "return", orderId: order.id, ...by });
  for (const { id, quantity, restock } of pieces) {
    await trx
      .updateTable("orderLines")
      .set((eb) => ({
        returned: eb("returned", "+", quantity),
        writtenOff: eb("writtenOff", "+", restock ? 0 : quantity),
      }))
      .where("id", "=", id)
      .execute();
  }
  await enter(trx, order, pieces.map(creditFor), by);
}

function creditFor(piece: Piece): NewEntry {
  const { sizeId, exchange, quantity, unitPrice, restock } = piece;
  const kind = restock ? "returned" : "written-off";
  const note = describeLine(piece, quantity);
  return { kind, amount: -quantity * unitPrice, sizeId, exchange, quantity, note };
}

async function packReplacements(
  trx: Database,
  order: Order,
  lines: NewLine[],
  by: By,
): Promise<Parcel | undefined> {
  if (lines.length === 0) return undefined;
  const { length: exchange } = await readParcels(trx, order.id);
  const moves = await planMoves(trx, lines, []);
  await moveStock(trx, moves, { reason: "sale", orderId: order.id, ...by });
  await addLines(trx, order.id, lines, { exchange });
  const entries = lines.map((line) => goodsEntry({ ...line, exchange }));
  await enter(trx, order, entries, by);
  return trx
    .insertInto("parcels")
    .values({ orderId: order.id, exchange, state: "Processing" })
    .returningAll()
    .executeTakeFirstOrThrow();
}

/** When only part of a parcel comes back, the shopper took the rest and paid for it. */
async function deliverTheRest(
  trx: Database,
  order: Order,
  touched: Set<number>,
  by: By,
): Promise<string[]> {
  const due = amountDue({ ...order, ...figuresOf(await readLedger(trx, order.id)) });
  const outcomes: string[] = [];
  for (const [parcel, amount] of amountsToCollect(await readParcels(trx, order.id), due)) {
    if (parcel.state !== "Shipped" || !touched.has(parcel.exchange)) continue;
    await handOver(trx, order, parcel, amount, by);
    outcomes.push(`Delivered ${parcel.exchange > 0 ? `${parcelNumber(parcel)} ` : ""}in part.`);
  }
  return outcomes;
}
