import type { UntypedDatabase } from "@poshak/storage/migrate";
import { sql } from "kysely";

/** Find a period's entries, and the few online payments and replacements among many orders. */
export async function up(db: UntypedDatabase): Promise<void> {
  await sql`create index order_entries_at on order_entries (at)`.execute(db);
  await sql`
    create index order_entries_online on order_entries (kind, order_id) where kind = 'online'
  `.execute(db);
  await sql`create index parcels_replacements on parcels (order_id) where exchange > 0`.execute(db);
}
