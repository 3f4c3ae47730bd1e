import { setImmediate } from "node:timers/promises";
import { isPostgres } from "@poshak/storage/database";
import { type RawBuilder, sql } from "kysely";
import type { ShopData } from "../kernel/context";
import type { Database } from "../kernel/tables";
import { DAY_MS, LIFETIMES, MADE_NO_ORDER } from "./lifetimes";

const ROWS_PER_SLICE = 200;
/** A backlog is left for the next run, so that a shop can always stop soon. */
const SLICES_PER_RUN = 100;

/** Deletes the rows whose lifetime is over. Any number of instances may do so at once. */
export async function pruneRows({ db, now }: ShopData): Promise<void> {
  // Dated here, so that keys from before they had a time get a whole lifetime too.
  const undated = slice(db, "requestKeys", sql`at is null and ${MADE_NO_ORDER}`);
  await inSlices(db, sql`update request_keys set at = ${now()} where ${undated}`);

  for (const { table, days, after, only = sql`true` } of LIFETIMES) {
    const isOver = sql`${sql.ref(after)} < ${now() - days * DAY_MS} and ${only}`;
    await inSlices(db, sql`delete from ${sql.table(table)} where ${slice(db, table, isOver)}`);
  }
}

/** Matches a few of the rows that meet `condition`, and waits for none that somebody is using. */
function slice(db: Database, table: string, condition: RawBuilder<unknown>): RawBuilder<unknown> {
  const some = sql`from ${sql.table(table)} where ${condition} limit ${sql.lit(ROWS_PER_SLICE)}`;
  return isPostgres(db)
    ? sql`ctid = any(array(select ctid ${some} for update skip locked))`
    : sql`rowid in (select rowid ${some})`;
}

async function inSlices(db: Database, statement: RawBuilder<unknown>): Promise<void> {
  for (let done = 0; done < SLICES_PER_RUN; done++) {
    const { numAffectedRows } = await statement.execute(db);
    await setImmediate();
    if (Number(numAffectedRows) < ROWS_PER_SLICE) return;
  }
}
