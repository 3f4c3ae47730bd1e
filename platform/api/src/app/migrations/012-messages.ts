import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "messages")
    .addColumn("kind", "text", required)
    .addColumn("name", "text", required)
    .addColumn("email", "text", required)
    .addColumn("text", "text", required)
    .addColumn("locale", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("done_by", "text")
    .execute();
  await createTableWithId(db, "subscribers")
    .addColumn("email", "text", (column) => column.notNull().unique())
    .addColumn("locale", "text", required)
    .addColumn("token", "text", (column) => column.notNull().unique())
    .addColumn("created_at", "bigint", required)
    .addColumn("invited_at", "bigint", required)
    .addColumn("confirmed_at", "bigint")
    .addColumn("unsubscribed_at", "bigint")
    .execute();
}
