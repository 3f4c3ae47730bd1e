import type { UntypedDatabase } from "@poshak/storage/migrate";

/** Earlier events keep null in both, and so clash with any change made from an older version. */
export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema.alterTable("order_events").addColumn("version", "integer").execute();
  await db.schema.alterTable("order_events").addColumn("touched", "text").execute();
}
