import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { counter, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("sms_state")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("json", "text", required)
    .execute();

  await createTableWithId(db, "sms_codes")
    .addColumn("phone", "text", required)
    .addColumn("purpose", "text", required)
    .addColumn("network", "text", required)
    .addColumn("code", "text", required)
    .addColumn("errand_id", "integer", required)
    .addColumn("wrong_tries", "integer", counter)
    .addColumn("created_at", "bigint", required)
    .addColumn("expires_at", "bigint", required)
    .execute();
  for (const column of ["phone", "network", "created_at"]) {
    await db.schema.createIndex(`sms_codes_${column}`).on("sms_codes").column(column).execute();
  }

  await db.schema.alterTable("orders").addColumn("phone_proof", "text").execute();
}
