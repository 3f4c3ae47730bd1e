import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { sql } from "kysely";
import { counter, reference, required } from "./columns";

/** An order's shipment becomes its first parcel, and each of its exchanges one more. */
export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "parcels")
    .addColumn("order_id", "integer", reference("orders"))
    .addColumn("exchange", "integer", required)
    .addColumn("state", "text", required)
    .addColumn("to_collect", "bigint", counter)
    .addColumn("courier", "text")
    .addColumn("consignment", "text")
    .addColumn("expected_on", "text")
    .addColumn("delivered_at", "bigint")
    .addColumn("delivered_in", "integer")
    .addUniqueConstraint("parcels_order_exchange", ["order_id", "exchange"])
    .execute();
  await sql`create index parcels_state on parcels (state, order_id)`.execute(db);
  // Not unique: the same consignment could once be given to several orders.
  await sql`create index parcels_consignment on parcels (lower(consignment))`.execute(db);

  await sql`
    insert into parcels
      (order_id, exchange, state, to_collect, courier, consignment, expected_on, delivered_at)
    select id, 0,
      case when delivered_at is null then status else 'Delivered' end,
      case
        when delivered_at is not null then coalesce(
          (select sum(amount) from order_entries where order_id = orders.id and kind = 'collected'), 0)
        when status in ('Pending', 'Processing', 'Shipped') and total > paid
          then (total - paid) / 100 * 100
        else 0
      end,
      courier, consignment, expected_on, delivered_at
    from orders order by id
  `.execute(db);
  // A replacement used to count as delivered from the moment of the exchange.
  await sql`
    insert into parcels (order_id, exchange, state)
    select distinct order_id, exchange, 'Delivered' from order_lines where exchange > 0
  `.execute(db);
  for (const column of ["courier", "consignment", "expected_on"]) {
    await db.schema.alterTable("orders").dropColumn(column).execute();
  }
}
