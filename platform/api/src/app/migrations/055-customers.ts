import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { type ColumnDefinitionBuilder, sql } from "kysely";
import { counter, reference, required } from "./columns";

const empty = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().defaultTo("");

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "customers")
    .addColumn("phone", "text", (column) => column.notNull().unique())
    .addColumn("name", "text", empty)
    .addColumn("email", "text")
    .addColumn("address", "text", empty)
    .addColumn("thana", "text", empty)
    .addColumn("postcode", "text", empty)
    .addColumn("city_id", "integer", (column) => column.references("cities.id"))
    .addColumn("took_note", "integer", counter)
    .addColumn("is_imported", "integer", counter)
    .execute();
  await sql`insert into customers (phone)
    select phone from orders where is_test = 0 group by phone order by min(id)`.execute(db);

  await createTableWithId(db, "customer_notes")
    .addColumn("customer_id", "integer", reference("customers"))
    .addColumn("text", "text", required)
    .addColumn("actor", "text", required)
    .addColumn("at", "bigint", required)
    .execute();
  const notes = db.schema.createIndex("customer_notes_customer_id").on("customer_notes");
  await notes.column("customer_id").execute();

  await db.schema
    .createTable("import_bars")
    .addColumn("fingerprint", "text", (column) => column.primaryKey())
    .execute();

  // Customers are sorted by sums over their orders, which this index alone can give.
  await db.schema
    .createIndex("orders_customer")
    .on("orders")
    .columns(["phone", "is_test", "placed_at", "status", "delivered_at", "paid", "with_courier"])
    .execute();
}
