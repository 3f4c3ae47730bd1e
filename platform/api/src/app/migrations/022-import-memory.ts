import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "import_memories")
    .addColumn("product_id", "integer", reference("products"))
    .addColumn("source", "text", required)
    .addColumn("import_key", "text", required)
    .addColumn("name", "text", required)
    .addColumn("said", "text", required)
    .addUniqueConstraint("import_memories_source", ["product_id", "source"])
    .execute();
  await db.schema.alterTable("imports").addColumn("report", "text").execute();
}
