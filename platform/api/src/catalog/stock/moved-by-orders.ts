import { inChunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import { netMoves } from "./move-stock";

/** The ledger's end, to pass to `movedByOrders` later. */
export async function lastMove(db: Database): Promise<number> {
  const { id } = await db
    .selectFrom("stockMovements")
    .select((eb) => eb.fn.max<number | null>("id").as("id"))
    .executeTakeFirstOrThrow();
  return id ?? 0;
}

/** By size, the pieces that orders have taken or given back after that move. */
export async function movedByOrders(
  db: Database,
  sizeIds: number[],
  moveId: number,
): Promise<Map<number, number>> {
  const moves = await inChunks(sizeIds, (ids) =>
    db
      .selectFrom("stockMovements")
      .select(["sizeId", "quantity"])
      .where("sizeId", "in", ids)
      .where("id", ">", moveId)
      .where("reason", "in", ["sale", "order-edit", "cancel", "return"])
      .execute(),
  );
  return new Map(netMoves(moves).map(({ sizeId, quantity }) => [sizeId, quantity]));
}
