import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "stock_alerts")
    .addColumn("size_id", "integer", reference("sizes"))
    .addColumn("channel", "text", required)
    .addColumn("address", "text", required)
    .addColumn("person", "text", required)
    .addColumn("locale", "text", required)
    .addColumn("asked_at", "bigint", required)
    .addColumn("back_at", "bigint")
    .addColumn("told_at", "bigint")
    .addColumn("expires_at", "bigint", required)
    .addUniqueConstraint("stock_alerts_once", ["size_id", "person"])
    .execute();
  for (const column of ["person", "told_at", "expires_at"]) {
    await db.schema
      .createIndex(`stock_alerts_${column}`)
      .on("stock_alerts")
      .column(column)
      .execute();
  }
}
