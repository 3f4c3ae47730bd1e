import { createTableWithId, type UntypedDatabase } from "@poshak/storage/migrate";
import { counter, required } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await createTableWithId(db, "campaign_costs")
    .addColumn("campaign", "text")
    .addColumn("first_day", "text", required)
    .addColumn("last_day", "text", required)
    .addColumn("amount", "bigint", required)
    .addColumn("note", "text", required)
    .addColumn("version", "integer", counter)
    .execute();
  await db.schema.alterTable("order_entries").addColumn("unit_cost", "bigint").execute();
  await db.schema.alterTable("imports").addColumn("with_costs", "integer", counter).execute();
}
