import { setImmediate as nextTurn } from "node:timers/promises";
import { MOST_ROWS, type StockReport, type StockValue } from "@poshak/admin-contracts/reports";
import { sql } from "kysely";
import { formatNumber } from "poshak/shared/text/number";
import { REMOVED_DEMO } from "../../catalog/products/removed-demo";
import { chunks } from "../../kernel/in-chunks";
import type { Database } from "../../kernel/tables";

type Products = StockReport["products"];

/** Every product that has stock, on show or not, with the greatest worth at its prices first. */
export async function stockByProduct(db: Database): Promise<Products> {
  const ids = await db
    .selectFrom("products")
    .innerJoin("categories", "categories.id", "products.categoryId")
    .select("products.id")
    .where("categories.name", "!=", REMOVED_DEMO)
    .execute();
  const products: Products = [];
  for (const chunk of chunks(ids.map(({ id }) => id))) {
    await nextTurn();
    const rows = await db
      .selectFrom("sizes")
      .innerJoin("products", "products.id", "sizes.productId")
      .select([
        "products.id",
        "products.name",
        sql<number>`sum(stock)`.as("pieces"),
        sql<number>`sum(stock * price)`.as("atPrice"),
        sql<number>`coalesce(sum(stock * cost), 0)`.as("atCost"),
        sql<number>`sum(case when cost is null then stock else 0 end)`.as("piecesWithoutCost"),
      ])
      .where("sizes.productId", "in", chunk)
      .where("stock", ">", 0)
      .groupBy("products.id")
      .execute();
    products.push(...rows);
  }
  return products.sort(
    (one, other) => other.atPrice - one.atPrice || Number(one.id) - Number(other.id),
  );
}

export function sumStock(products: Products): StockValue {
  const sum = (field: keyof StockValue): number =>
    products.reduce((total, product) => total + product[field], 0);
  return {
    pieces: sum("pieces"),
    atPrice: sum("atPrice"),
    atCost: sum("atCost"),
    piecesWithoutCost: sum("piecesWithoutCost"),
  };
}

/** The first products, and one row that sums the others. */
export function shortenStock(products: Products): Products {
  const others = products.slice(MOST_ROWS);
  if (others.length < 2) return products;
  const name = `${formatNumber(others.length, "en")} others`;
  return [...products.slice(0, MOST_ROWS), { id: null, name, ...sumStock(others) }];
}
