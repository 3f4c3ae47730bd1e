import type { UntypedDatabase } from "@poshak/storage/migrate";

/** Earlier orders keep null in all of these: they were placed under the standard promises. */
export async function up(db: UntypedDatabase): Promise<void> {
  for (const column of ["dhaka_days", "outside_days", "return_days", "free_delivery_from"]) {
    await db.schema.alterTable("orders").addColumn(column, "integer").execute();
  }
}
