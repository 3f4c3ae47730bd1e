import { sql } from "kysely";
import { chunks } from "../core/in-chunks";
import { Refusal } from "../core/refusal";
import type { Database } from "../core/tables";
import { lockStock } from "./lock-stock";
import type { StockReason } from "./tables";

export interface StockMove {
  sizeId: number;
  /** Negative takes stock. */
  quantity: number;
}

export interface StockCause {
  reason: StockReason;
  at: number;
  orderId?: number;
  /** The e-mail address of the staff member who did it. */
  actor?: string;
}

/**
 * The only writer of `sizes.stock`; call it inside a transaction. Throws an `out-of-stock`
 * refusal if any size would go below zero.
 */
export async function moveStock(
  trx: Database,
  moves: StockMove[],
  cause: StockCause,
): Promise<void> {
  const net = netMoves(moves);
  const stock = await lockStock(
    trx,
    net.map((move) => move.sizeId),
  );
  for (const batch of chunks(net)) {
    const cases = batch.map(
      ({ sizeId, quantity }) => sql`when ${sizeId} then cast(${quantity} as integer)`,
    );
    const after = sql<number>`stock + case id ${sql.join(cases, sql` `)} end`;
    const ids = batch.map((move) => move.sizeId);
    const moved = await trx
      .updateTable("sizes")
      .set({ stock: after })
      .where("id", "in", ids)
      .where(after, ">=", 0)
      .returning("id")
      .execute();

    const movedIds = new Set(moved.map((size) => size.id));
    const shortId = ids.find((id) => !movedIds.has(id));
    if (shortId !== undefined) throw new Refusal("out-of-stock", onlyLeft(stock.get(shortId) ?? 0));
    await trx
      .insertInto("stockMovements")
      .values(batch.map((move) => ({ ...move, ...cause })))
      .execute();
  }
}

export function onlyLeft(stock: number): string {
  return `Only ${stock} items available in stock!`;
}

/** One move for each size whose stock would change. */
export function netMoves(moves: StockMove[]): StockMove[] {
  const net = new Map<number, number>();
  for (const { sizeId, quantity } of moves) net.set(sizeId, (net.get(sizeId) ?? 0) + quantity);
  return [...net]
    .map(([sizeId, quantity]) => ({ sizeId, quantity }))
    .filter((move) => move.quantity !== 0);
}
