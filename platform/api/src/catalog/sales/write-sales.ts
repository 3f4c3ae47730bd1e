import type { SaleInput } from "@poshak/admin-contracts/sales";
import { inChunks } from "../../kernel/in-chunks";
import { notFound, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { changeCatalog } from "../products/product-changes";

/** Creates a sale, or replaces the one with this id. Resolves to its id. */
export function saveSale(db: Database, input: SaleInput, id?: number): Promise<number> {
  const { categoryIds, productIds, ...values } = input;
  return changeCatalog(db, async (trx) => {
    const sale = await (id === undefined
      ? trx.insertInto("sales").values(values).returning("id").executeTakeFirst()
      : trx
          .updateTable("sales")
          .set(values)
          .where("id", "=", id)
          .returning("id")
          .executeTakeFirst());
    if (!sale) throw notFound("This sale");
    const saleId = sale.id;

    await trx.deleteFrom("saleCategories").where("saleId", "=", saleId).execute();
    await inChunks(await existing(trx, "categories", categoryIds), (ids) =>
      trx
        .insertInto("saleCategories")
        .values(ids.map((categoryId) => ({ saleId, categoryId })))
        .execute(),
    );
    await trx.deleteFrom("saleProducts").where("saleId", "=", saleId).execute();
    await inChunks(await existing(trx, "products", productIds), (ids) =>
      trx
        .insertInto("saleProducts")
        .values(ids.map((productId) => ({ saleId, productId })))
        .execute(),
    );
    return saleId;
  });
}

/** Orders keep the prices that they were placed at. */
export function deleteSale(db: Database, id: number): Promise<void> {
  return changeCatalog(db, async (trx) => {
    const deleted = await trx.deleteFrom("sales").where("id", "=", id).executeTakeFirstOrThrow();
    if (deleted.numDeletedRows === 0n) throw notFound("This sale");
  });
}

async function existing(
  trx: Database,
  table: "categories" | "products",
  ids: number[],
): Promise<number[]> {
  const wanted = [...new Set(ids)];
  const found = await inChunks(wanted, (chunk) =>
    trx.selectFrom(table).select("id").where("id", "in", chunk).execute(),
  );
  if (found.length < wanted.length) {
    throw new Refusal("unknown-target", `One of the chosen ${table} does not exist. Choose again.`);
  }
  return wanted;
}
