import type { UntypedDatabase } from "@poshak/storage/migrate";
import { required } from "./columns";

/** A shop that has ever been started or filled has a row in one of these. */
const SIGNS_OF_USE = ["staff", "setup_links", "products", "shop_settings"];

/** Only a new shop starts with limits on cash orders: an older one may rely on larger orders. */
export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createTable("cash_limits")
    .addColumn("id", "integer", (column) => column.primaryKey())
    .addColumn("pieces", "integer")
    .addColumn("total", "bigint")
    .execute();
  if (await isNewShop(db)) {
    await db.insertInto("cash_limits").values({ id: 1, pieces: 10, total: 5_000_000 }).execute();
  }

  await db.schema
    .createTable("order_origins")
    .addColumn("order_id", "integer", (column) => column.primaryKey().references("orders.id"))
    .addColumn("network", "text", required)
    .addColumn("is_large", "integer", required)
    .addColumn("at", "bigint", required)
    .execute();
  await db.schema.createIndex("order_origins_at").on("order_origins").column("at").execute();

  await db.schema
    .createTable("paused_networks")
    .addColumn("network", "text", (column) => column.primaryKey())
    .addColumn("ends_at", "bigint", required)
    .execute();
}

async function isNewShop(db: UntypedDatabase): Promise<boolean> {
  for (const table of SIGNS_OF_USE) {
    if (await db.selectFrom(table).selectAll().limit(1).executeTakeFirst()) return false;
  }
  return true;
}
