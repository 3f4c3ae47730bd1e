import type { UntypedDatabase } from "@poshak/storage/migrate";
import { required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("first_replies")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("fingerprint", "text", required)
    .addColumn("status", "integer", required)
    .addColumn("body", "text", required)
    .addColumn("at", "bigint", required)
    .execute();
  // A refund's reply is not stored, because it can fail later. Its key finds it instead.
  await db.schema.alterTable("online_refunds").addColumn("request_key", "text").execute();
}
