import type { UntypedDatabase } from "@poshak/storage/migrate";

/** Finds the latest orders of a product without reading the others. */
export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createIndex("order_lines_product")
    .on("order_lines")
    .columns(["product_id", "order_id"])
    .execute();
}
