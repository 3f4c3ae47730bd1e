import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "coupons")
    .addColumn("code", "text", (column) => column.notNull().unique())
    .addColumn("kind", "text", required)
    .addColumn("value", "bigint", required)
    .addColumn("minimum", "bigint", required)
    .addColumn("starts_at", "bigint")
    .addColumn("ends_at", "bigint")
    .addColumn("max_uses", "integer")
    .addColumn("max_uses_per_phone", "integer")
    .addColumn("active", "integer", required)
    .execute();
  await db.schema
    .createTable("coupon_guesses")
    .addColumn("address", "text", (column) => column.primaryKey())
    .addColumn("misses", "integer", required)
    .addColumn("expires_at", "bigint", required)
    .execute();
  await db.schema.createIndex("orders_coupon_code").on("orders").column("coupon_code").execute();
}
