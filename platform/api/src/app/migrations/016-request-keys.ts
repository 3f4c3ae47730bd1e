import type { UntypedDatabase } from "@poshak/storage/migrate";
import { required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("request_keys")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("fingerprint", "text", required)
    .addColumn("row_id", "integer")
    .execute();
}
