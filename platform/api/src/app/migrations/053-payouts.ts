import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { sql } from "kysely";
import { counter, reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "payouts")
    .addColumn("courier", "text", required)
    .addColumn("courier_name", "text", required)
    .addColumn("reference", "text", required)
    .addColumn("source", "text", required)
    .addColumn("paid_at", "bigint", required)
    .addColumn("net", "bigint")
    .addColumn("fees", "bigint")
    .addColumn("cash_fees", "bigint")
    .addColumn("banked", "bigint")
    .addColumn("version", "integer", counter)
    .addColumn("is_loading", "integer", counter)
    .addColumn("is_set_aside", "integer", counter)
    .addColumn("is_open", "integer", counter)
    .addColumn("accepted_by", "text")
    .addColumn("accepted_at", "bigint")
    .addColumn("accepted_net", "bigint")
    .addColumn("unexplained", "bigint", counter)
    .addColumn("given_up", "bigint", counter)
    .addUniqueConstraint("payouts_reference", ["courier", "reference"])
    .execute();

  await createTableWithId(db, "payout_decisions")
    .addColumn("payout_id", "integer", reference("payouts"))
    .addColumn("revision", "text", required)
    .addColumn("amounts", "text")
    .addColumn("reason", "text", required)
    .addColumn("actor", "text", required)
    .addColumn("at", "bigint", required)
    .execute();

  await createTableWithId(db, "payout_lines")
    .addColumn("payout_id", "integer", reference("payouts"))
    .addColumn("consignment", "text")
    .addColumn("reference", "text")
    .addColumn("collected", "bigint")
    .addColumn("delivery_fee", "bigint")
    .addColumn("cash_fee", "bigint")
    .addColumn("net", "bigint")
    .addColumn("quote", "bigint")
    .addColumn("parcel_id", "integer", (column) => column.references("parcels.id"))
    .addColumn("is_tied", "integer", counter)
    .addColumn("is_separate", "integer", counter)
    .addColumn("state", "text", required)
    .addColumn("decision_id", "integer", (column) => column.references("payout_decisions.id"))
    .addColumn("verdict", "text")
    .addColumn("written", "text")
    .addColumn("charged", "text")
    .execute();

  await db.schema
    .createTable("payout_entries")
    .addColumn("entry_id", "integer", (column) => reference("order_entries")(column).primaryKey())
    .addColumn("line_id", "integer", reference("payout_lines"))
    .addColumn("is_given_up", "integer", counter)
    .execute();

  await db.schema
    .createTable("statement_columns")
    .addColumn("courier", "text", (column) => required(column).primaryKey())
    .addColumn("columns", "text", required)
    .execute();

  const indexes = [
    ["payout_decisions", "payout_id"],
    ["payout_lines", "parcel_id"],
    ["payout_lines", "state"],
    ["payout_lines", "verdict"],
    ["payout_entries", "line_id"],
  ] as const;
  for (const [table, column] of indexes) {
    await db.schema.createIndex(`${table}_${column}`).on(table).column(column).execute();
  }
  await sql`create index payout_lines_payout on payout_lines (payout_id, state)`.execute(db);
  await sql`
    create index payout_lines_in_part on payout_lines (charged, parcel_id) where charged = 'in-part'
  `.execute(db);
  await sql`create index orders_with_courier on orders (id) where with_courier > 0`.execute(db);
}
