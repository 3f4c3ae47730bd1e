import type { UntypedDatabase } from "@poshak/storage/migrate";
import { type SqlBool, sql } from "kysely";
import { required } from "./columns";

/** Counts of wrong coupon codes last ten minutes, so they are not carried over. */
export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema.dropTable("coupon_guesses").execute();
  await db.schema
    .createTable("counters")
    .addColumn("key", "text", (column) => column.primaryKey())
    .addColumn("count", "integer", required)
    .addColumn("expires_at", "bigint", required)
    .execute();
  await db.schema.createIndex("counters_expiry").on("counters").column("expires_at").execute();

  for (const column of ["allowance", "held_for"]) {
    await db.schema.alterTable("mails").addColumn(column, "text").execute();
    await db.schema
      .createIndex(`mails_${column}`)
      .on("mails")
      .columns([column, "created_at"])
      .where(sql<SqlBool>`${sql.ref(column)} is not null`)
      .execute();
  }
}
