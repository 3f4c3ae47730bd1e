import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("review_links")
    .addColumn("order_id", "integer", (column) => reference("orders")(column).primaryKey())
    .addColumn("token", "text", (column) => required(column).unique())
    .execute();

  await createTableWithId(db, "reviews")
    .addColumn("order_id", "integer", reference("orders"))
    .addColumn("product_id", "integer", reference("products"))
    .addColumn("rating", "integer", required)
    .addColumn("name", "text", required)
    .addColumn("text", "text", required)
    .addColumn("written_at", "bigint", required)
    .addColumn("hidden_by", "text")
    .addUniqueConstraint("reviews_one_per_purchase", ["order_id", "product_id"])
    .execute();
  await db.schema.createIndex("reviews_product_id").on("reviews").column("product_id").execute();
}
