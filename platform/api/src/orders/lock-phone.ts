import { isPostgres } from "@poshak/storage/database";
import { sql } from "kysely";
import type { Database } from "../kernel/tables";

/** Holds back the phone's new orders until the transaction ends. It is the first lock to take. */
export async function lockPhone(trx: Database, phone: string): Promise<void> {
  if (isPostgres(trx)) await sql`select pg_advisory_xact_lock(${Number(phone)})`.execute(trx);
}
