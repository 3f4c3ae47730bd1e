import type { UntypedDatabase } from "@poshak/storage/migrate";
import { required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("courier_accounts")
    .addColumn("keys", "text", (column) => column.primaryKey())
    .addColumn("courier", "text", required)
    .addColumn("token", "text")
    .addColumn("renew_at", "bigint")
    .addColumn("signing_in_until", "bigint")
    .addColumn("stop", "text")
    .addColumn("paused_until", "bigint")
    .execute();
}
