import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { type CreateIndexBuilder, type SqlBool, sql } from "kysely";
import { counter, reference, required } from "./columns";

const INDEXES = [
  ["orders", "placed_at"],
  ["order_lines", "order_id"],
  ["order_lines", "size_id"],
  ["order_payments", "order_id"],
  ["order_events", "order_id"],
] as const;

export async function up(db: UntypedDatabase): Promise<void> {
  await createOrders(db);
  await createLines(db);
  await createRecords(db);
  for (const [table, column] of INDEXES) {
    await db.schema.createIndex(`${table}_${column}`).on(table).column(column).execute();
  }
  await indexQueues(db);
}

/** The back office counts every queue on each visit, and from these alone. */
async function indexQueues(db: UntypedDatabase): Promise<void> {
  const index = (name: string, columns: string[]): CreateIndexBuilder<string> =>
    db.schema.createIndex(`orders_${name}`).on("orders").columns(columns);
  await index("status", ["status", "is_test"]).execute();
  // With the same columns, or SQLite would look for a customer's orders by status.
  await index("phone", ["phone", "status", "is_test"]).execute();
  await index("on_hold", ["is_test"]).where(sql<SqlBool>`attention is not null`).execute();
  await index("refund_due", ["is_test"])
    .where(sql<SqlBool>`paid > case status when 'Cancelled' then 0 else total end`)
    .execute();
}

async function createOrders(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "orders")
    .addColumn("public_id", "text", (column) => column.notNull().unique())
    .addColumn("tracking_id", "text", (column) => column.notNull().unique())
    .addColumn("idempotency_key", "text", (column) => column.unique())
    .addColumn("fingerprint", "text", required)
    .addColumn("version", "integer", counter)
    .addColumn("status", "text", required)
    .addColumn("source", "text", required)
    .addColumn("is_test", "integer", counter)
    .addColumn("locale", "text", required)
    .addColumn("name", "text", required)
    .addColumn("phone", "text", required)
    .addColumn("email", "text")
    .addColumn("address", "text", required)
    .addColumn("thana", "text", required)
    .addColumn("postcode", "text", required)
    .addColumn("city_id", "integer", (column) => column.references("cities.id"))
    .addColumn("note", "text", required)
    .addColumn("payment_method", "text", required)
    .addColumn("coupon_code", "text")
    .addColumn("subtotal", "bigint", required)
    .addColumn("discount", "bigint", required)
    .addColumn("delivery_charge", "bigint", required)
    .addColumn("total", "bigint", required)
    .addColumn("paid", "bigint", counter)
    .addColumn("refunded", "bigint", counter)
    .addColumn("attention", "text")
    .addColumn("courier", "text")
    .addColumn("consignment", "text")
    .addColumn("expected_on", "text")
    .addColumn("placed_at", "bigint", required)
    .addColumn("delivered_at", "bigint")
    .addCheckConstraint("orders_total", sql`total = subtotal - discount + delivery_charge`)
    .execute();
}

async function createLines(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "order_lines")
    .addColumn("order_id", "integer", reference("orders"))
    // No foreign key: its lock would make a sale and a change of SKU wait for each other.
    .addColumn("product_id", "integer", required)
    .addColumn("size_id", "integer", reference("sizes"))
    .addColumn("name", "text", required)
    .addColumn("name_bn", "text")
    .addColumn("sku", "text", required)
    .addColumn("colour", "text", required)
    .addColumn("size", "text", required)
    .addColumn("picture", "text")
    .addColumn("unit_price", "bigint", required)
    .addColumn("quantity", "integer", required)
    .addColumn("returned", "integer", counter)
    .addColumn("written_off", "integer", counter)
    .addColumn("exchange", "integer", counter)
    .addCheckConstraint("order_lines_returned", sql`returned between written_off and quantity`)
    .execute();
}

async function createRecords(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "order_payments")
    .addColumn("order_id", "integer", reference("orders"))
    .addColumn("kind", "text", required)
    .addColumn("method", "text", required)
    .addColumn("amount", "bigint", required)
    .addColumn("reference", "text")
    .addColumn("at", "bigint", required)
    .addUniqueConstraint("order_payments_once", ["kind", "method", "reference"])
    .execute();
  await createTableWithId(db, "order_events")
    .addColumn("order_id", "integer", reference("orders"))
    .addColumn("actor", "text", required)
    .addColumn("text", "text", required)
    .addColumn("at", "bigint", required)
    .execute();
  await db.schema
    .createTable("blocked_phones")
    .addColumn("phone", "text", (column) => column.primaryKey())
    .addColumn("reason", "text", required)
    .addColumn("actor", "text", required)
    .addColumn("at", "bigint", required)
    .execute();
}
