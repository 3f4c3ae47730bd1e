import type { ProductRow } from "@poshak/admin-contracts/products";
import { type SelectQueryBuilder, sql } from "kysely";
import { toTaka } from "poshak/shared/contracts/money";
import { inChunks } from "../../kernel/in-chunks";
import type { Database, Tables } from "../../kernel/tables";
import { REMOVED_DEMO } from "./removed-demo";

export type ShownProducts = SelectQueryBuilder<Tables, "products" | "categories", object>;

/** The products that the back office knows of, each with its category. */
export function shownProducts(db: Database): ShownProducts {
  return db
    .selectFrom("products")
    .innerJoin("categories", "categories.id", "products.categoryId")
    .where("categories.name", "!=", REMOVED_DEMO);
}

/** A line of the back office's lists for each of these products, in the order given. */
export async function productRows(db: Database, ids: number[]): Promise<ProductRow[]> {
  const rows = await inChunks(ids, (chunk) => readRows(db, chunk));
  const byId = new Map(rows.map((row) => [row.id, row]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

async function readRows(db: Database, ids: number[]): Promise<ProductRow[]> {
  const rows = await shownProducts(db)
    .innerJoin("menus", "menus.id", "categories.menuId")
    .innerJoin("sizes", "sizes.productId", "products.id")
    .select(["products.id", "products.sku", "products.name", "status", "isDemo"])
    .select(({ fn, selectFrom }) => [
      "menus.name as menu",
      "categories.name as category",
      fn.min("price").as("lowestPrice"),
      fn.max("price").as("highestPrice"),
      fn.sum("stock").as("stock"),
      fn.count(sql`case when stock = 0 then 1 end`).as("sizesSoldOut"),
      selectFrom("pictures")
        .innerJoin("colours", "colours.id", "pictures.colourId")
        .select("url")
        .whereRef("colours.productId", "=", "products.id")
        .where("colours.archived", "=", 0)
        .orderBy("colours.position")
        .orderBy("pictures.position")
        .limit(1)
        .as("picture"),
    ])
    .where("products.id", "in", ids)
    .where("sizes.archived", "=", 0)
    .groupBy(["products.id", "categories.id", "menus.id"])
    .execute();
  return rows.map((row) => ({
    ...row,
    isDemo: row.isDemo === 1,
    lowestPrice: toTaka(row.lowestPrice),
    highestPrice: toTaka(row.highestPrice),
    stock: Number(row.stock),
    sizesSoldOut: Number(row.sizesSoldOut),
  }));
}
