import type { UntypedDatabase } from "@poshak/storage/migrate";
import { required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("photoQueue")
    .addColumn("photoId", "text", required)
    .addColumn("stage", "integer", required)
    .addColumn("dueAt", "bigint", required)
    .addPrimaryKeyConstraint("photoQueueKey", ["photoId", "stage"])
    .execute();
  await db.schema
    .createIndex("photoQueueOrder")
    .on("photoQueue")
    .columns(["stage", "dueAt"])
    .execute();
}
