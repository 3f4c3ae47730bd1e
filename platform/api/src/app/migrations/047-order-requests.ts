import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { counter, reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "order_requests")
    .addColumn("order_id", "integer", reference("orders"))
    .addColumn("kind", "text", required)
    .addColumn("state", "text", required)
    .addColumn("asked_at", "bigint", required)
    .addColumn("reason", "text")
    .addColumn("note", "text", required)
    .addColumn("pieces", "text", required)
    .addColumn("was_confirmed", "integer", counter)
    .addColumn("answer", "text")
    .addColumn("closed_by", "text")
    .addColumn("exchange", "integer")
    .execute();
  for (const column of ["order_id", "state"]) {
    const index = db.schema.createIndex(`order_requests_${column}`);
    await index.on("order_requests").column(column).execute();
  }
}
