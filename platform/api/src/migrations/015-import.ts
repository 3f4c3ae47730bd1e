import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "imports")
    .addColumn("state", "text", required)
    .addColumn("saved", "integer", required)
    .addColumn("total", "integer", required)
    .addColumn("updated_at", "bigint", required)
    .execute();
}
