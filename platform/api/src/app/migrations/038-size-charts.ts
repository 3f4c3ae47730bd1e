import type { UntypedDatabase } from "@poshak/storage/migrate";

type Measurements = { type: string; values: { size: string; inches: number }[] }[];

/** A product's measurements become its own chart, in inches. */
export async function up(db: UntypedDatabase): Promise<void> {
  for (const table of ["products", "categories"]) {
    await db.schema.alterTable(table).addColumn("size_chart", "text").execute();
  }
  const products = await db
    .selectFrom("products")
    .select(["id", "measurements"])
    .where("measurements", "!=", "[]")
    .execute();
  for (const { id, measurements: json } of products) {
    const measurements = (JSON.parse(String(json)) as Measurements).map(({ type, values }) => ({
      type,
      values: values.map(({ size, inches }) => ({ size, value: inches })),
    }));
    const chart = JSON.stringify({ unit: "in", measurements, note: "", noteBn: "" });
    await db.updateTable("products").set({ size_chart: chart }).where("id", "=", id).execute();
  }
  await db.schema.alterTable("products").dropColumn("measurements").execute();
}
