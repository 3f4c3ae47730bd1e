import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { counter, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "errands")
    .addColumn("kind", "text", required)
    .addColumn("key", "text", required)
    .addColumn("order_id", "integer")
    .addColumn("payload", "text", required)
    .addColumn("state", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("due_at", "bigint")
    .addColumn("give_up_at", "bigint", required)
    .addColumn("tries", "integer", counter)
    .addColumn("error", "text")
    .addColumn("code", "text")
    .addColumn("receipt", "text")
    .addUniqueConstraint("errands_key", ["kind", "key"])
    .execute();
  await db.schema.createIndex("errands_due").on("errands").columns(["kind", "due_at"]).execute();
  await db.schema.createIndex("errands_order").on("errands").column("order_id").execute();
  await db.schema.createIndex("errands_give_up").on("errands").column("give_up_at").execute();
}
