import type { Database } from "../../kernel/tables";

/**
 * The active product that a SKU leads to. A product's own SKU wins over a former one, and that
 * over a size's, which several products may share.
 */
export async function findProductIdBySku(
  db: Database,
  skus: string[],
): Promise<number | undefined> {
  const active = db.selectFrom("products").where("status", "=", "active");
  const found = await active
    .select((eb) => ["products.id as id", eb.lit<number>(0).as("rank")])
    .where("products.sku", "in", skus)
    .unionAll(
      active
        .innerJoin("formerSkus", "formerSkus.productId", "products.id")
        .select((eb) => ["products.id as id", eb.lit<number>(1).as("rank")])
        .where("formerSkus.sku", "in", skus),
    )
    .unionAll(
      active
        .innerJoin("sizes", "sizes.productId", "products.id")
        .select((eb) => ["products.id as id", eb.lit<number>(2).as("rank")])
        .where("sizes.sku", "in", skus),
    )
    .orderBy("rank")
    .orderBy("id")
    .limit(1)
    .executeTakeFirst();
  return found?.id;
}
