import type { UntypedDatabase } from "@poshak/storage/migrate";
import { sql } from "kysely";
import { required } from "./columns";

/** Orders' keys join the others. Both keep their fingerprints, so a repeat still finds its row. */
export async function up(db: UntypedDatabase): Promise<void> {
  await db.schema.alterTable("request_keys").renameTo("staff_keys").execute();
  await db.schema
    .createTable("request_keys")
    .addColumn("scope", "text", required)
    .addColumn("key", "text", required)
    .addColumn("fingerprint", "text", required)
    .addColumn("row_id", "integer")
    .addPrimaryKeyConstraint("request_keys_scope_key", ["scope", "key"])
    .execute();
  await sql`
    insert into request_keys (scope, key, fingerprint, row_id)
    select 'staff', key, fingerprint, row_id from staff_keys
    union all
    select 'order', idempotency_key, fingerprint, id from orders where idempotency_key is not null
  `.execute(db);
  await db.schema.dropTable("staff_keys").execute();
  await db.schema.alterTable("orders").dropColumn("fingerprint").execute();
  // SQLite cannot drop a unique column, so this one stays, empty.
  await sql`update orders set idempotency_key = null`.execute(db);
}
