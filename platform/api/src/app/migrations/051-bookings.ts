import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { sql } from "kysely";
import { reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema.alterTable("parcels").addColumn("sheet", "text").execute();

  await createTableWithId(db, "bookings")
    .addColumn("order_id", "integer", reference("orders"))
    .addColumn("parcel_id", "integer", reference("parcels"))
    .addColumn("batch", "integer", required)
    .addColumn("courier", "text", required)
    .addColumn("reference", "text", required)
    .addColumn("state", "text", required)
    .addColumn("consignment", "text")
    .addColumn("tracking_url", "text")
    .addColumn("delivery_fee", "bigint")
    .addColumn("to_collect", "bigint")
    .addColumn("contents", "text")
    .addColumn("outdated", "text", (column) => column.notNull().defaultTo(""))
    .addColumn("area_city", "text")
    .addColumn("area_zone", "text")
    .addColumn("problem", "text")
    .addColumn("code", "text")
    .addColumn("actor", "text", required)
    .addColumn("created_at", "bigint", required)
    .addColumn("sent_at", "bigint")
    .execute();
  for (const column of ["order_id", "parcel_id", "reference", "state"]) {
    await db.schema.createIndex(`bookings_${column}`).on("bookings").column(column).execute();
  }
  await sql`create index bookings_sent on bookings (courier, sent_at)`.execute(db);
  await sql`create index bookings_consignment on bookings (lower(consignment))`.execute(db);
  await sql`create unique index bookings_live on bookings (parcel_id)
    where state in ('queued', 'sending', 'unsure', 'booked')`.execute(db);
}
