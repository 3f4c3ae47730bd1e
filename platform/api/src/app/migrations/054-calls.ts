import type { UntypedDatabase } from "@poshak/storage/migrate";
import { counter, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("order_calls")
    .addColumn("order_id", "integer", (column) => column.primaryKey().references("orders.id"))
    .addColumn("session", "text", (column) => column.unique())
    .addColumn("caller", "text", required)
    .addColumn("held_until", "bigint", required)
    .addColumn("seen_version", "integer", required)
    .addColumn("tries", "integer", counter)
    .addColumn("due_at", "bigint")
    .execute();
  await db.schema
    .createIndex("order_calls_held_until")
    .on("order_calls")
    .column("held_until")
    .execute();
}
