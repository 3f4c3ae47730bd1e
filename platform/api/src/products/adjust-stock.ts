import {
  MOVEMENTS_PER_PAGE,
  type Movements,
  type StockAdjustment,
} from "poshak/shared/contracts/admin-products";
import { PRODUCT_LIMITS } from "poshak/shared/contracts/product-draft";
import type { ShopData } from "../core/context";
import { notFound, Refusal } from "../core/refusal";
import type { Database } from "../core/tables";
import { orderNumber } from "../orders/order-ids";
import { lockStock } from "../stock/lock-stock";
import { moveStock, onlyLeft } from "../stock/move-stock";
import { requireProduct } from "./read-product";

/** Moves are differences and not counts, so what sells meanwhile stays sold. All or nothing. */
export function adjustStock(
  { db, now }: ShopData,
  { productId, moves }: StockAdjustment & { productId: number },
  actor: string,
): Promise<void> {
  return db.transaction().execute(async (trx) => {
    const { colours } = await requireProduct(trx, productId);
    const sizeIds = colours.flatMap((colour) => colour.sizes.map((size) => size.id));
    const stock = await lockStock(trx, sizeIds);
    const problems = moves.flatMap(({ sizeId, quantity }, index) => {
      const before = stock.get(sizeId);
      if (before === undefined) throw notFound("A size of this product");
      stock.set(sizeId, before + quantity);
      const field = `moves.${index}.quantity`;
      if (before + quantity < 0) return { field, message: onlyLeft(before) };
      return before + quantity > PRODUCT_LIMITS.stock ? { field, message: "This is too many" } : [];
    });
    if (problems[0]) throw new Refusal("stock-out-of-range", problems[0].message, { problems });
    await moveStock(trx, moves, { reason: "adjustment", at: now(), actor });
  });
}

/** One page of a product's ledger, newest first. */
export async function listMovements(
  db: Database,
  productId: number,
  page: number,
): Promise<Movements> {
  const ledger = db
    .selectFrom("stockMovements")
    .innerJoin("sizes", "sizes.id", "stockMovements.sizeId")
    .where("sizes.productId", "=", productId);
  const moves = await ledger
    .innerJoin("colours", "colours.id", "sizes.colourId")
    .select(["stockMovements.id", "colours.name as colour", "sizes.name as size"])
    .select(["quantity", "reason", "orderId", "actor", "at"])
    .orderBy("stockMovements.id", "desc")
    .limit(MOVEMENTS_PER_PAGE)
    .offset((page - 1) * MOVEMENTS_PER_PAGE)
    .execute();
  const { total } = await ledger.select(db.fn.countAll().as("total")).executeTakeFirstOrThrow();
  const items = moves.map((move) => ({
    ...move,
    orderNumber: move.orderId === null ? null : orderNumber({ id: move.orderId }),
  }));
  return { items, total: Number(total) };
}
