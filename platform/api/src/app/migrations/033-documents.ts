import type { UntypedDatabase } from "@poshak/storage/migrate";
import { required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("document_texts")
    .addColumn("revision", "text", (column) => column.primaryKey())
    .addColumn("json", "text", required)
    .execute();

  await db.schema
    .createTable("editions")
    .addColumn("number", "integer", (column) => column.primaryKey())
    .addColumn("contents", "text", required)
    .addColumn("changes", "text", required)
    .addColumn("at", "bigint")
    .addColumn("actor", "text")
    .addColumn("restored_from", "integer")
    .execute();

  // The draft, and a first version, so that the first publishing can be undone too.
  await db
    .insertInto("editions")
    .values([0, 1].map((number) => ({ number, contents: "{}", changes: "[]" })))
    .execute();
}
