import type { UntypedDatabase } from "@poshak/storage/migrate";
import { reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("former_size_names")
    .addColumn("colour_id", "integer", reference("colours"))
    .addColumn("name", "text", required)
    .addColumn("size_id", "integer", reference("sizes"))
    .addColumn("renamed_at", "bigint", required)
    .addPrimaryKeyConstraint("former_size_names_key", ["colour_id", "name"])
    .execute();
}
