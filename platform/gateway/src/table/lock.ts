import type { Transaction } from "kysely";
import type { GatewayTables } from "../tables";

/** Instances take turns on the table's one row, so that their writes cannot deadlock. */
export async function lockReleaseTable(trx: Transaction<GatewayTables>): Promise<void> {
  await trx
    .updateTable("releaseTable")
    .set((eb) => ({ content: eb.ref("content") }))
    .execute();
}
