import type { UntypedDatabase } from "@poshak/storage/migrate";

/** Earlier imports keep null in all of these: their files were never stored. */
export async function up(db: UntypedDatabase): Promise<void> {
  for (const column of ["file_name", "actor", "options", "step", "problems"]) {
    await db.schema.alterTable("imports").addColumn(column, "text").execute();
  }
  await db.schema.alterTable("imports").addColumn("bytes", "integer").execute();
}
