import type { UntypedDatabase } from "@poshak/storage/migrate";
import { reference, required } from "./columns";

export async function up({ schema }: UntypedDatabase): Promise<void> {
  await schema
    .createTable("order_landings")
    .addColumn("order_id", "integer", (column) => reference("orders")(column).primaryKey())
    .addColumn("channel", "text")
    .addColumn("campaign", "text")
    .addColumn("utm_source", "text")
    .addColumn("utm_medium", "text")
    .addColumn("utm_campaign", "text")
    .addColumn("utm_id", "text")
    .addColumn("utm_content", "text")
    .addColumn("utm_term", "text")
    .addColumn("click_kind", "text")
    .addColumn("click_id", "text")
    .addColumn("landed_at", "bigint", required)
    .execute();
  for (const group of ["channel", "campaign"]) {
    const index = schema.createIndex(`order_landings_${group}`).on("order_landings");
    await index.columns([group, "order_id"]).execute();
  }

  await schema
    .createTable("advert_buyers")
    .addColumn("order_id", "integer", (column) => reference("orders")(column).primaryKey())
    .addColumn("counts_when", "text", required)
    .addColumn("browser", "text", required)
    .addColumn("user_agent", "text", required)
    .addColumn("address", "text", required)
    .addColumn("fbp", "text")
    .addColumn("fbc", "text")
    .addColumn("expires_at", "bigint", required)
    .execute();
  for (const column of ["browser", "expires_at"]) {
    await schema
      .createIndex(`advert_buyers_${column}`)
      .on("advert_buyers")
      .column(column)
      .execute();
  }
}
