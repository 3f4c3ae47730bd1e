import type { Database } from "../../kernel/tables";

/** The deepest discount, in percent, on each product and category that is on sale. */
export interface RunningSales {
  byProduct: ReadonlyMap<number, number>;
  byCategory: ReadonlyMap<number, number>;
}

export async function runningSales(db: Database, now: number): Promise<RunningSales> {
  const running = db.selectFrom("sales").where("startsAt", "<=", now).where("endsAt", ">", now);
  const targets = await running
    .innerJoin("saleProducts", "saleProducts.saleId", "sales.id")
    .select((eb) => ["productId as target", "percent", eb.lit<number>(1).as("isProduct")])
    .unionAll(
      running
        .innerJoin("saleCategories", "saleCategories.saleId", "sales.id")
        .select((eb) => ["categoryId as target", "percent", eb.lit<number>(0).as("isProduct")]),
    )
    .execute();
  const byProduct = new Map<number, number>();
  const byCategory = new Map<number, number>();
  for (const { target, percent, isProduct } of targets) {
    const percents = isProduct ? byProduct : byCategory;
    percents.set(target, Math.max(percent, percents.get(target) ?? 0));
  }
  return { byProduct, byCategory };
}
