import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "sales")
    .addColumn("name", "text", required)
    .addColumn("percent", "integer", required)
    .addColumn("starts_at", "bigint", required)
    .addColumn("ends_at", "bigint", required)
    .execute();
  await createTargets(db, "products", "product_id");
  await createTargets(db, "categories", "category_id");
}

async function createTargets(db: UntypedDatabase, table: string, key: string): Promise<void> {
  await db.schema
    .createTable(`sale_${table}`)
    .addColumn("sale_id", "integer", (column) => reference("sales")(column).onDelete("cascade"))
    .addColumn(key, "integer", (column) => reference(table)(column).onDelete("cascade"))
    .addPrimaryKeyConstraint(`sale_${table}_key`, ["sale_id", key])
    .execute();
}
