import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { sql } from "kysely";
import { counter, reference, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema.alterTable("parcels").addColumn("lost_at", "bigint").execute();

  await createTableWithId(db, "trails")
    .addColumn("parcel_id", "integer", reference("parcels"))
    .addColumn("courier", "text", required)
    .addColumn("consignment", "text", required)
    .addColumn("outcome", "text")
    .addColumn("outcome_at", "bigint")
    .addColumn("is_back", "integer", counter)
    .addColumn("collected", "bigint")
    .addColumn("raised", "text", (column) => column.notNull().defaultTo(""))
    .addColumn("is_dismissed", "integer", counter)
    .addColumn("started_at", "bigint", required)
    .addColumn("ask_at", "bigint")
    .addUniqueConstraint("trails_parcel", ["parcel_id", "courier", "consignment"])
    .execute();
  for (const column of ["outcome", "ask_at"]) {
    await db.schema.createIndex(`trails_${column}`).on("trails").column(column).execute();
  }

  await createTableWithId(db, "parcel_news")
    .addColumn("fingerprint", "text", (column) => column.notNull().unique())
    .addColumn("trail_id", "integer", (column) => column.references("trails.id"))
    .addColumn("courier", "text", required)
    .addColumn("consignment", "text")
    .addColumn("reference", "text")
    .addColumn("progress", "text")
    .addColumn("words", "text", required)
    .addColumn("at", "bigint")
    .addColumn("collected", "bigint")
    .addColumn("delivery_fee", "bigint")
    .addColumn("payout", "text")
    .addColumn("heard_at", "bigint", required)
    .execute();
  await sql`create index parcel_news_trail on parcel_news (trail_id, lower(consignment))`.execute(
    db,
  );
  await sql`create index parcel_news_heard_at on parcel_news (heard_at)`.execute(db);
}
