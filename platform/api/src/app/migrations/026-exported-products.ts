import type { UntypedDatabase } from "@poshak/storage/migrate";
import { reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("exported_products")
    .addColumn("export_id", "text", (column) => column.primaryKey())
    .addColumn("product_id", "integer", reference("products"))
    .addColumn("said", "text", required)
    .addColumn("exported_at", "bigint", required)
    .execute();
}
