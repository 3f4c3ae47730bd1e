import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { sql } from "kysely";
import { counter, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("send_money_settings")
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("value", "text", required)
    .execute();

  await createTableWithId(db, "payment_claims")
    .addColumn("order_id", "integer", (column) => column.references("orders.id"))
    .addColumn("state", "text", required)
    .addColumn("wallet", "text", required)
    .addColumn("transaction_id", "text", required)
    .addColumn("amount", "bigint")
    .addColumn("received", "bigint")
    .addColumn("name", "text", required)
    .addColumn("phone", "text", required)
    .addColumn("network", "text")
    .addColumn("note", "text", required)
    .addColumn("at", "bigint", required)
    .addColumn("decided_by", "text")
    .execute();
  for (const column of ["order_id", "transaction_id", "state"]) {
    const name = `payment_claims_by_${column}`;
    await db.schema.createIndex(name).on("payment_claims").column(column).execute();
  }
  await sql`
    create unique index payment_claims_held on payment_claims (transaction_id)
    where state = 'open' and order_id is not null
  `.execute(db);
  await sql`
    create index order_entries_advance_id
    on order_entries ((replace(replace(upper(reference), ' ', ''), '-', ''))) where kind = 'advance'
  `.execute(db);

  const orders = db.schema.alterTable("orders");
  await orders.addColumn("claim_state", "text").execute();
  await orders.addColumn("claim_amount", "bigint", counter).execute();
}
