import type { SizeChart } from "@poshak/admin-contracts/size-chart";
import type { Database } from "../../kernel/tables";
import { chartJson } from "./stored-chart";
import type { StoredProduct } from "./stored-products";

interface Imported {
  draft: { categoryChart?: SizeChart | undefined };
  stored: StoredProduct | undefined;
  values: { categoryId: number; sizeChart: string | null };
}

/**
 * Stores the charts that a file gives for categories. A product whose category cannot give it the
 * chart that it should have gets it as its own, in `values`.
 */
export async function writeCategoryCharts(trx: Database, products: Imported[]): Promise<void> {
  if (!products.some(({ draft, stored }) => draft.categoryChart || stored?.categoryChart)) return;
  const rows = await trx.selectFrom("categories").select(["id", "sizeChart"]).execute();
  const charts = new Map(rows.map(({ id, sizeChart }) => [id, sizeChart]));

  for (const { draft, stored, values } of products) {
    const { categoryId } = values;
    const given = chartJson(draft.categoryChart ?? null);
    const current = charts.get(categoryId);
    if (!given) {
      if (!current) values.sizeChart ??= stored?.categoryChart ?? null;
    } else if (!current || stored?.categoryId === categoryId) {
      charts.set(categoryId, given);
    } else if (given !== current) {
      values.sizeChart ??= given;
    }
  }
  for (const { id, sizeChart: before } of rows) {
    const sizeChart = charts.get(id);
    if (sizeChart === before) continue;
    await trx.updateTable("categories").set({ sizeChart }).where("id", "=", id).execute();
  }
}
