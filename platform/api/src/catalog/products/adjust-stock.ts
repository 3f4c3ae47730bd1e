import { PRODUCT_LIMITS } from "@poshak/admin-contracts/product-draft";
import type { StockAdjustment } from "@poshak/admin-contracts/products";
import { notFound, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { lockStock } from "../stock/lock-stock";
import { moveStock, onlyLeft, type StockCause } from "../stock/move-stock";
import { requireProduct } from "./read-product";

/** Moves are differences and not counts, so what sells meanwhile stays sold. */
export async function adjustStock(
  trx: Database,
  { productId, moves }: StockAdjustment & { productId: number },
  by: Pick<StockCause, "actor" | "at">,
): Promise<void> {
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
  await moveStock(trx, moves, { reason: "adjustment", ...by });
}
