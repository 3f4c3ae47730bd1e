import { chargesAfterReturn } from "poshak/shared/contracts/order-balance";
import type { ChangeOf } from "poshak/shared/contracts/order-changes";
import { lastExchange } from "poshak/shared/contracts/parcel";
import { Refusal } from "../../core/refusal";
import type { Database } from "../../core/tables";
import { lockStock } from "../../stock/lock-stock";
import { moveStock } from "../../stock/move-stock";
import {
  addLines,
  describeItem,
  describeLine,
  kept,
  piecesOf,
  readLines,
  subtotalOf,
} from "../order-lines";
import { type By, type OrderPatch, saveOrder } from "../save-order";
import type { Order, OrderLine } from "../tables";
import { describeChanges } from "./describe-changes";
import { planMoves, resolveLines } from "./wanted-lines";

type Return = ChangeOf<"return">;
type Piece = OrderLine & { restock: boolean };

/** Takes pieces back and sends any replacements. The customer has whatever is left on the order. */
export async function takeReturn(
  trx: Database,
  order: Order,
  request: Return,
  by: By,
): Promise<Order> {
  const lines = await readLines(trx, order.id);
  const pieces = piecesReturned(lines, request.returned);
  const replacements = await resolveLines(trx, by.at, request.replacements ?? [], lines);

  const restocked = pieces.filter((piece) => piece.restock);
  const cause = { orderId: order.id, ...by };
  const sizeIds = [...restocked, ...replacements].map((line) => line.sizeId);
  await lockStock(trx, sizeIds);
  await moveStock(trx, restocked, { reason: "return", ...cause });
  await moveStock(trx, await planMoves(trx, replacements, []), { reason: "sale", ...cause });
  await markReturned(trx, lines, pieces);
  await addLines(trx, order.id, replacements, { exchange: lastExchange(lines) + 1 });

  const after = await readLines(trx, order.id);
  const left = { subtotal: subtotalOf(after), pieces: piecesOf(after) };
  const usual = chargesAfterReturn(order, left);
  const { discount = usual.discount, deliveryCharge = usual.deliveryCharge } = request;
  const { text: headline, ...state } = outcome(order, left.pieces, by);
  const text = [
    headline,
    ...pieces.map(
      (piece) =>
        `${piece.restock ? "Restocked" : "Wrote off"} ${describeLine(piece, piece.quantity)}.`,
    ),
    ...replacements.map((line) => `Sent ${describeLine(line, line.quantity)} in exchange.`),
    ...describeChanges(order, { discount, deliveryCharge }),
    request.reason ?? "",
  ].join(" ");
  const patch = { ...state, subtotal: left.subtotal, discount, deliveryCharge, text: text.trim() };
  return saveOrder(trx, order, patch, by);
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

async function markReturned(trx: Database, lines: OrderLine[], pieces: Piece[]): Promise<void> {
  for (const line of lines) {
    const own = pieces.filter((piece) => piece.id === line.id);
    if (own.length === 0) continue;
    const returned = line.returned + piecesOf(own);
    const writtenOff = line.writtenOff + piecesOf(own.filter((piece) => !piece.restock));
    await trx
      .updateTable("orderLines")
      .set({ returned, writtenOff })
      .where("id", "=", line.id)
      .execute();
  }
}

function outcome(order: Order, piecesLeft: number, by: By): OrderPatch & { text: string } {
  const isAtTheDoor = order.status === "Shipped";
  if (piecesLeft === 0) {
    const text = isAtTheDoor ? "The parcel was refused." : "Everything was returned.";
    return { status: "Returned", text };
  }
  if (!isAtTheDoor) return { text: "Took a return." };
  return { status: "Delivered", deliveredAt: by.at, text: "Delivered in part." };
}
