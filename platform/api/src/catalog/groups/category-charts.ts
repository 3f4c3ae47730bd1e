import type { SizeChart } from "@poshak/admin-contracts/size-chart";
import { notFound, Refusal } from "../../kernel/refusal";
import type { Database } from "../../kernel/tables";
import { changeCatalog } from "../products/product-changes";
import { chartJson } from "../products/stored-chart";

interface ChartChange {
  sizeChart: SizeChart | null;
  base?: SizeChart | null | undefined;
}

export function setCategoryChart(db: Database, id: number, change: ChartChange): Promise<void> {
  return changeCatalog(db, async (trx) => {
    const [stored, sizeChart] = [await chartOf(trx, id), chartJson(change.sizeChart)];
    if (change.base !== undefined && stored !== chartJson(change.base) && stored !== sizeChart) {
      throw new Refusal("changed-meanwhile", "This chart has been changed since you opened it.");
    }
    await trx.updateTable("categories").set({ sizeChart }).where("id", "=", id).execute();
  });
}

/** Before a merge: the products that move keep the chart that they show, and so do the others. */
export async function handOverChart(trx: Database, from: number, to: number): Promise<void> {
  const [sizeChart, theirs] = [await chartOf(trx, from), await chartOf(trx, to)];
  if (sizeChart === null || sizeChart === theirs) return;
  const resident = trx.selectFrom("products").select("id").where("categoryId", "=", to).limit(1);
  if (theirs === null && !(await resident.executeTakeFirst())) {
    await trx.updateTable("categories").set({ sizeChart }).where("id", "=", to).execute();
    return;
  }
  await trx
    .updateTable("products")
    .set({ sizeChart })
    .where("categoryId", "=", from)
    .where("sizeChart", "is", null)
    .execute();
}

async function chartOf(db: Database, id: number): Promise<string | null> {
  const query = db.selectFrom("categories").select("sizeChart").where("id", "=", id);
  const category = await query.executeTakeFirst();
  if (!category) throw notFound("This category");
  return category.sizeChart;
}
