import type { UntypedDatabase } from "@poshak/storage/migrate";

export async function up(db: UntypedDatabase): Promise<void> {
  const orders = db.schema.alterTable("orders");
  await orders.addColumn("vat_rate", "integer").execute();
  await orders.addColumn("bin", "text").execute();
  await db.schema.alterTable("parcels").addColumn("label_stamp", "text").execute();
}
