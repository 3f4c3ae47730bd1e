import type { UntypedDatabase } from "@poshak/storage/migrate";
import { required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("synonyms")
    .addColumn("version", "integer", required)
    .addColumn("groups", "text")
    .execute();
  await db.insertInto("synonyms").values({ version: 0 }).execute();
}
