import type { UntypedDatabase } from "@poshak/storage/migrate";
import { required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("photo_crops")
    .addColumn("url", "text", (column) => required(column).primaryKey())
    .addColumn("whole_url", "text", required)
    .addColumn("left", "integer", required)
    .addColumn("top", "integer", required)
    .addColumn("size", "integer", required)
    .execute();
}
