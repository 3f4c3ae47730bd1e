import { MOVEMENTS_PER_PAGE, type Movements } from "@poshak/admin-contracts/products";
import { unparkedName } from "../catalog/products/former-size-names";
import { readPage } from "../kernel/read-page";
import type { Database } from "../kernel/tables";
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
    .select(["sizeId", "quantity", "reason", "orderId", "actor", "at"])
    .where("sizes.productId", "=", productId)
    .orderBy("stockMovements.id", "desc");
  const { items, total } = await readPage(ledger, page, MOVEMENTS_PER_PAGE);
  const moves = items.map(({ sizeId, ...move }) => ({
    ...move,
    size: unparkedName(move.size, sizeId),
    orderNumber: move.orderId === null ? null : orderNumber({ id: move.orderId }),
  }));
  return { items: moves, total };
}
