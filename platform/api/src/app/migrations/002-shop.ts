import type { UntypedDatabase } from "@poshak/storage/migrate";
import { counter, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("shop_settings")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("json", "text", required)
    .addColumn("demo", "integer", counter)
    .execute();
  await db.schema
    .createTable("policy_texts")
    .addColumn("policy", "text", required)
    .addColumn("locale", "text", required)
    .addColumn("text", "text", required)
    .addColumn("updated_at", "bigint", required)
    .addPrimaryKeyConstraint("policy_texts_key", ["policy", "locale"])
    .execute();
}
