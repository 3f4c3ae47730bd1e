import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "staff")
    .addColumn("email", "text", (column) => column.notNull().unique())
    .addColumn("role", "text", required)
    .addColumn("password_hash", "text", required)
    .addColumn("active", "integer", (column) => column.notNull().defaultTo(1))
    .addColumn("created_at", "bigint", required)
    .execute();
  await db.schema
    .createTable("staff_sessions")
    .addColumn("token_hash", "text", (column) => column.primaryKey())
    .addColumn("staff_id", "integer", reference("staff"))
    .addColumn("expires_at", "bigint", required)
    .execute();
  await db.schema
    .createTable("password_attempts")
    .addColumn("email", "text", required)
    .addColumn("address", "text", required)
    .addColumn("count", "integer", required)
    .addColumn("expires_at", "bigint", required)
    .addPrimaryKeyConstraint("password_attempts_key", ["email", "address"])
    .execute();
  await db.schema
    .createTable("setup_links")
    .addColumn("token_hash", "text", (column) => column.primaryKey())
    .execute();
}
