import type { UntypedDatabase } from "@poshak/storage/migrate";

/** Every page asks whether the demo is on show. */
export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema
    .createIndex("products_demo")
    .on("products")
    .columns(["is_demo", "status"])
    .execute();
}
