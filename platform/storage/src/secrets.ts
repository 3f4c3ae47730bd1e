import { randomBytes } from "node:crypto";
import type { Kysely } from "kysely";
import type { Migration } from "./migrate";

interface SecretTables {
  secrets: { name: string; value: string };
}

export const secretsMigration: Migration = {
  name: "storage-001-secrets",
  async up(db) {
    await db.schema
      .createTable("secrets")
      .addColumn("name", "text", (column) => column.primaryKey())
      .addColumn("value", "text", (column) => column.notNull())
      .execute();
  },
};

/** A random secret, made on first use and the same for every instance of the shop. */
export async function readSecret<Tables>(database: Kysely<Tables>, name: string): Promise<string> {
  const db = database as unknown as Kysely<SecretTables>;
  await db
    .insertInto("secrets")
    .values({ name, value: randomBytes(32).toString("base64url") })
    .onConflict((conflict) => conflict.column("name").doNothing())
    .execute();
  const row = await db
    .selectFrom("secrets")
    .select("value")
    .where("name", "=", name)
    .executeTakeFirstOrThrow();
  return row.value;
}
