import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { counter, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "mails")
    .addColumn("message_id", "text", required)
    .addColumn("recipient", "text")
    .addColumn("subject", "text", required)
    .addColumn("letter", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("due_at", "bigint")
    .addColumn("give_up_at", "bigint", required)
    .addColumn("tries", "integer", counter)
    .addColumn("error", "text")
    .addColumn("sent_at", "bigint")
    .execute();
  await db.schema.createIndex("mails_due_at").on("mails").column("due_at").execute();
}
