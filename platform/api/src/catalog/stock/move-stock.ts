import { sql } from "kysely";
import { chunks } from "../../kernel/in-chunks";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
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
 * refusal if any size would go below zero. Pieces that come back to a removed size are set aside.
 */
export async function moveStock(
  trx: Database,
  moves: StockMove[],
  { reason, at, orderId, actor }: StockCause,
): Promise<void> {
  const net = netMoves(moves);
  const stock = await lockStock(
    trx,
    net.map((move) => move.sizeId),
  );
  for (const batch of chunks(net)) {
    const moved = await applyMoves(trx, batch);
    const short = batch.find((move) => !moved.has(move.sizeId));
    if (short) throw new Refusal("out-of-stock", onlyLeft(stock.get(short.sizeId) ?? 0));
    const rows = batch.map((move) => ({ ...move, reason, at, orderId, actor }));
    await trx.insertInto("stockMovements").values(rows).execute();
    const stranded = [...moved.values()]
      .filter((size) => size.archived && size.stock > 0)
      .map((size) => ({ sizeId: size.id, quantity: -size.stock }));
    await moveStock(trx, stranded, { reason: "removed", at, orderId, actor });
  }
}

interface MovedSize {
  id: number;
  stock: number;
  archived: number;
}

/** Gives the sizes that it moved, having passed over any that would go below zero. */
async function applyMoves(trx: Database, moves: StockMove[]): Promise<Map<number, MovedSize>> {
  const cases = moves.map(
    ({ sizeId, quantity }) => sql`when ${sizeId} then cast(${quantity} as integer)`,
  );
  const after = sql<number>`stock + case id ${sql.join(cases, sql` `)} end`;
  const ids = moves.map((move) => move.sizeId);
  const moved = await trx
    .updateTable("sizes")
    .set({ stock: after })
    .where("id", "in", ids)
    .where(after, ">=", 0)
    .returning(["id", "stock", "archived"])
    .execute();
  return new Map(moved.map((size) => [size.id, size]));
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
