import { type Insertable, sql } from "kysely";
import { chunks } from "../core/in-chunks";
import { precompiled } from "../core/precompiled";
import { Refusal } from "../core/refusal";
import type { Database, Tables } from "../core/tables";
import { lockStock } from "./lock-stock";
import type { StockReason } from "./tables";

export type StockMove = {
  sizeId: number;
  /** Negative takes stock. */
  quantity: number;
};

export interface StockCause {
  reason: StockReason;
  at: number;
  orderId?: number;
  /** The e-mail address of the staff member who did it. */
  actor?: string;
}

/** Passes over a size that would go below zero. */
const applyMoves = precompiled((db, { moves }: { moves: StockMove[] }) => {
  const cases = moves.map(
    ({ sizeId, quantity }) => sql`when ${sizeId} then cast(${quantity} as integer)`,
  );
  const after = sql<number>`stock + case id ${sql.join(cases, sql` `)} end`;
  const ids = moves.map((move) => move.sizeId);
  return db
    .updateTable("sizes")
    .set({ stock: after })
    .where("id", "in", ids)
    .where(after, ">=", 0)
    .returning("id");
});

const addToLedger = precompiled((db, { rows }: { rows: Insertable<Tables["stockMovements"]>[] }) =>
  db.insertInto("stockMovements").values(rows),
);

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
    const moved = new Set((await applyMoves(trx, { moves: batch })).map((size) => size.id));
    const short = batch.find((move) => !moved.has(move.sizeId));
    if (short) throw new Refusal("out-of-stock", onlyLeft(stock.get(short.sizeId) ?? 0));
    await addToLedger(trx, { rows: batch.map((move) => ({ ...move, ...cause })) });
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
