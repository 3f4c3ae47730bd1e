import { inChunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";
import { moveStock, type StockCause, type StockMove } from "./move-stock";

/**
 * Keeps a product's ledger equal to what it offers, given its locked sizes as they were before a
 * save. A size that was removed has its pieces set aside, and one that is back gets them again.
 */
export async function settleRemovedSizes(
  trx: Database,
  before: { id: number; archived: number }[],
  cause: Omit<StockCause, "reason">,
): Promise<void> {
  const after = await inChunks(
    before.map((size) => size.id),
    (ids) =>
      trx.selectFrom("sizes").select(["id", "stock", "archived"]).where("id", "in", ids).execute(),
  );
  const wasRemoved = new Set(before.filter((size) => size.archived).map((size) => size.id));
  const gone = after
    .filter((size) => size.archived)
    .map((size) => ({ sizeId: size.id, quantity: -size.stock }));
  const back = after.filter((size) => !size.archived && wasRemoved.has(size.id));
  await moveStock(trx, gone, { ...cause, reason: "removed" });
  await moveStock(
    trx,
    await setAside(
      trx,
      back.map((size) => size.id),
    ),
    { ...cause, reason: "restored" },
  );
}

async function setAside(trx: Database, sizeIds: number[]): Promise<StockMove[]> {
  const moves = await inChunks(sizeIds, (ids) =>
    trx
      .selectFrom("stockMovements")
      .select(["sizeId", "quantity"])
      .where("sizeId", "in", ids)
      .where("reason", "in", ["removed", "restored"])
      .execute(),
  );
  return moves.map(({ sizeId, quantity }) => ({ sizeId, quantity: -quantity }));
}
