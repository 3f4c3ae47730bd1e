import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "stock_movements")
    .addColumn("size_id", "integer", reference("sizes"))
    .addColumn("quantity", "integer", required)
    .addColumn("reason", "text", required)
    .addColumn("order_id", "integer", (column) => column.references("orders.id"))
    .addColumn("actor", "text")
    .addColumn("at", "bigint", required)
    .execute();
  await db.schema
    .createIndex("stock_movements_size")
    .on("stock_movements")
    .column("size_id")
    .execute();
}
