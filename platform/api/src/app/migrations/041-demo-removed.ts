import type { UntypedDatabase } from "@poshak/storage/migrate";

/** Removing the demo deletes its products, so they no longer show that a shop has had it. */
export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .alterTable("catalog_revision")
    .addColumn("demo_removed", "integer", (column) => column.notNull().defaultTo(0))
    .execute();
}
