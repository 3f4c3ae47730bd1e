import { MOVEMENTS_PER_PAGE, type Movements } from "poshak/shared/contracts/admin-products";
import { readPage } from "../core/read-page";
import type { Database } from "../core/tables";
import { orderNumber } from "../orders/order-ids";

/** One page of a product's ledger, newest first. */
export async function listMovements(
  db: Database,
  productId: number,
  page: number,
): Promise<Movements> {
  const ledger = db
    .selectFrom("stockMovements")
    .innerJoin("sizes", "sizes.id", "stockMovements.sizeId")
    .innerJoin("colours", "colours.id", "sizes.colourId")
    .select(["stockMovements.id", "colours.name as colour", "sizes.name as size"])
    .select(["quantity", "reason", "orderId", "actor", "at"])
    .where("sizes.productId", "=", productId)
    .orderBy("stockMovements.id", "desc");
  const { items, total } = await readPage(ledger, page, MOVEMENTS_PER_PAGE);
  const moves = items.map((move) => ({
    ...move,
    orderNumber: move.orderId === null ? null : orderNumber({ id: move.orderId }),
  }));
  return { items: moves, total };
}
