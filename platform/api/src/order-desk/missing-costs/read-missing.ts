import type { MissingCosts } from "@poshak/admin-contracts/missing-costs";
import { PRODUCTS_PER_PAGE } from "@poshak/admin-contracts/products";
import { sql } from "kysely";
import { productRows, shownProducts } from "../../catalog/products/product-rows";
import type { Database } from "../../kernel/tables";

export async function readMissingCosts(db: Database, page: number): Promise<MissingCosts> {
  const sold = await soldWithoutCost(db);
  const piecesOf = new Map(sold.filter((row) => !row.hasCost).map((row) => [row.id, row.pieces]));
  const products = await shownProducts(db)
    .innerJoin("sizes", "sizes.productId", "products.id")
    .select(["products.id", "products.status"])
    .select(({ fn }) => [
      fn.count<number>("cost").as("known"),
      fn.count<number>(sql`case when cost is null and archived = 0 then 1 end`).as("missing"),
    ])
    .groupBy("products.id")
    .execute();
  const wanting = products
    .filter(({ id, status, missing }) => piecesOf.has(id) || (missing > 0 && status !== "archived"))
    .map(({ id, known }) => ({ id, isPartly: known > 0, piecesSold: piecesOf.get(id) ?? 0 }))
    .sort((a, b) => b.piecesSold - a.piecesSold || b.id - a.id);

  const shown = wanting.slice((page - 1) * PRODUCTS_PER_PAGE, page * PRODUCTS_PER_PAGE);
  const rows = await productRows(
    db,
    shown.map(({ id }) => id),
  );
  return {
    items: shown.flatMap((one) =>
      rows.filter(({ id }) => id === one.id).map((row) => ({ ...row, ...one })),
    ),
    total: wanting.length,
    piecesToFill: sold.reduce((sum, { hasCost, pieces }) => sum + (hasCost ? pieces : 0), 0),
  };
}

/** By product, and by whether the size has a cost now. */
async function soldWithoutCost(
  db: Database,
): Promise<{ id: number; hasCost: number; pieces: number }[]> {
  const rows = await db
    .selectFrom("orderLines")
    .innerJoin("orders", "orders.id", "orderLines.orderId")
    .innerJoin("sizes", "sizes.id", "orderLines.sizeId")
    .select(({ fn }) => [
      "sizes.productId as id",
      sql<number>`case when cost is null then 0 else 1 end`.as("hasCost"),
      fn.sum("quantity").as("pieces"),
    ])
    .where("unitCost", "is", null)
    .where("orders.isTest", "=", 0)
    .where("orders.status", "!=", "Cancelled")
    .groupBy(["sizes.productId", sql`2`])
    .execute();
  return rows.map((row) => ({ ...row, pieces: Number(row.pieces) }));
}
