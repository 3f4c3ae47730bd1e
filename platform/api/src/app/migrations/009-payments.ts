import type { UntypedDatabase } from "@poshak/storage/migrate";
import { reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("payment_attempts")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("order_id", "integer", reference("orders"))
    .addColumn("provider", "text", required)
    .addColumn("provider_ref", "text", required)
    .addColumn("amount", "bigint", required)
    .addColumn("active_at", "bigint", required)
    .addColumn("next_check_at", "bigint")
    .execute();
  await db.schema
    .createTable("online_refunds")
    .addColumn("id", "text", (column) => column.primaryKey())
    .addColumn("order_id", "integer", reference("orders"))
    .addColumn("payment_id", "integer", reference("order_payments"))
    .addColumn("amount", "bigint", required)
    .addColumn("reason", "text", required)
    .addColumn("state", "text", required)
    .addColumn("provider_ref", "text")
    .addColumn("failure", "text")
    .addColumn("at", "bigint", required)
    .addColumn("next_check_at", "bigint")
    .execute();
  for (const table of ["payment_attempts", "online_refunds"]) {
    for (const column of ["order_id", "next_check_at"]) {
      await db.schema.createIndex(`${table}_${column}`).on(table).column(column).execute();
    }
  }
}
