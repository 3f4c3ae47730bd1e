import type { UntypedDatabase } from "@poshak/storage/migrate";
import { counter } from "./columns";

export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema.alterTable("sizes").addColumn("cost", "bigint").execute();
  await db.schema.alterTable("order_lines").addColumn("unit_cost", "bigint").execute();
  const orders = db.schema.alterTable("orders");
  await orders.addColumn("courier_fees", "bigint", counter).execute();
  await orders.addColumn("gateway_fees", "bigint", counter).execute();
}
