import { setImmediate } from "node:timers/promises";
import type { NewCosts } from "@poshak/admin-contracts/missing-costs";
import { type Poisha, toPoisha } from "poshak/shared/contracts/money";
import { requireProducts } from "../../catalog/products/change-product";
import { markProductsChanged } from "../../catalog/products/product-changes";
import { lockStock } from "../../catalog/stock/lock-stock";
import { Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";

const LINES_AT_A_TIME = 500;

/** Removed sizes get the cost too, for the sake of their earlier sales. None is overwritten. */
export function fillSizes(db: Database, { costs }: NewCosts): Promise<void> {
  const ids = costs.map(({ productId }) => productId);
  return db.transaction().execute(async (trx) => {
    await markProductsChanged(trx, ids);
    await requireProducts(trx, ids);
    const sizes = await trx
      .selectFrom("sizes")
      .select("id")
      .where("productId", "in", ids)
      .execute();
    // In the order that an order locks them, so that the two cannot deadlock.
    await lockStock(
      trx,
      sizes.map(({ id }) => id),
    );
    for (const { productId, cost } of costs) {
      await refuseIfOvertaken(trx, productId, toPoisha(cost));
      await trx
        .updateTable("sizes")
        .set({ cost: toPoisha(cost) })
        .where("productId", "=", productId)
        .where("cost", "is", null)
        .execute();
    }
  });
}

/** A cost that would reach no size must not look saved. One that a size has already is a repeat. */
async function refuseIfOvertaken(trx: Database, productId: number, cost: Poisha): Promise<void> {
  const sizes = await trx
    .selectFrom("sizes")
    .innerJoin("products", "products.id", "sizes.productId")
    .select(["products.name", "sizes.cost"])
    .where("sizes.productId", "=", productId)
    .execute();
  if (!sizes[0] || sizes.some((size) => size.cost === null || size.cost === cost)) return;
  const message = `${sizes[0].name} has been given another cost meanwhile. Empty its field, and save again.`;
  throw new Refusal("changed-meanwhile", message);
}

/**
 * Gives each line that has no cost its size's cost of today. Orders go through between its steps,
 * and if it is cut short, asking again completes it.
 */
export async function fillEarlierSales(db: Database): Promise<void> {
  let last: number | undefined = 0;
  while (last !== undefined) {
    const lines: { id: number }[] = await db
      .selectFrom("orderLines")
      .innerJoin("sizes", "sizes.id", "orderLines.sizeId")
      .select("orderLines.id")
      .where("orderLines.id", ">", last)
      .where("unitCost", "is", null)
      .where("cost", "is not", null)
      .orderBy("orderLines.id")
      .limit(LINES_AT_A_TIME)
      .execute();
    const ids = lines.map(({ id }) => id);
    if (ids.length > 0) await fillLines(db, ids);
    last = ids.at(-1);
    await setImmediate();
  }
}

async function fillLines(db: Database, ids: number[]): Promise<void> {
  await db
    .updateTable("orderLines")
    .set(({ selectFrom }) => ({
      unitCost: selectFrom("sizes").select("cost").whereRef("sizes.id", "=", "orderLines.sizeId"),
    }))
    .where("id", "in", ids)
    .where("unitCost", "is", null)
    .execute();
}
