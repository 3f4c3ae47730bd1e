import type { UntypedDatabase } from "@poshak/storage/migrate";
import { required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("photo_queue")
    .addColumn("photo_id", "text", required)
    .addColumn("stage", "integer", required)
    .addColumn("due_at", "bigint", required)
    .addPrimaryKeyConstraint("photo_queue_key", ["photo_id", "stage"])
    .execute();
  await db.schema
    .createIndex("photo_queue_order")
    .on("photo_queue")
    .columns(["stage", "due_at"])
    .execute();
}
