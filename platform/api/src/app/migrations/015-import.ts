import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "imports")
    .addColumn("state", "text", required)
    .addColumn("saved", "integer", required)
    .addColumn("total", "integer", required)
    .addColumn("updated_at", "bigint", required)
    .execute();
  await createTableWithId(db, "picture_copies")
    .addColumn("reference", "text", required)
    .addColumn("url", "text", required)
    .execute();
  await db.schema.createIndex("picture_copies_url").on("picture_copies").column("url").execute();
}
